/* Generated from spec/ by codegen/. Do not edit: run ./dev regen. */
#ifndef E2B_TYPES_API_H
#define E2B_TYPES_API_H

#include <e2b/types/common.h>

E2B_BEGIN_DECLS

/* How far a build has got, in the words of the team-wide build routes. */
typedef int32_t e2b_api_build_status;
enum {
    E2B_API_BUILD_STATUS_UNSPECIFIED = 0,
    E2B_API_BUILD_STATUS_BUILDING = 1,
    E2B_API_BUILD_STATUS_FAILED = 2,
    E2B_API_BUILD_STATUS_SUCCESS = 3
};

/* How severe a log entry is. */
typedef int32_t e2b_api_log_level;
enum {
    E2B_API_LOG_LEVEL_UNSPECIFIED = 0,
    E2B_API_LOG_LEVEL_DEBUG = 1,
    E2B_API_LOG_LEVEL_INFO = 2,
    E2B_API_LOG_LEVEL_WARN = 3,
    E2B_API_LOG_LEVEL_ERROR = 4
};

/* Which way in time to read a log. */
typedef int32_t e2b_api_logs_direction;
enum {
    E2B_API_LOGS_DIRECTION_UNSPECIFIED = 0,
    E2B_API_LOGS_DIRECTION_FORWARD = 1,
    E2B_API_LOGS_DIRECTION_BACKWARD = 2
};

/* Which of two stores holds a build's log. */
typedef int32_t e2b_api_logs_source;
enum {
    E2B_API_LOGS_SOURCE_UNSPECIFIED = 0,
    E2B_API_LOGS_SOURCE_TEMPORARY = 1,
    E2B_API_LOGS_SOURCE_PERSISTENT = 2
};

/* Ascending or descending. */
typedef int32_t e2b_api_order_direction;
enum {
    E2B_API_ORDER_DIRECTION_UNSPECIFIED = 0,
    E2B_API_ORDER_DIRECTION_ASC = 1,
    E2B_API_ORDER_DIRECTION_DESC = 2
};

/* What becomes of a sandbox at its deadline. */
typedef int32_t e2b_api_sandbox_on_timeout;
enum {
    E2B_API_SANDBOX_ON_TIMEOUT_UNSPECIFIED = 0,
    E2B_API_SANDBOX_ON_TIMEOUT_KILL = 1,
    E2B_API_SANDBOX_ON_TIMEOUT_PAUSE = 2
};

/* What a finished pause saved, either memory and disk (full) or the disk alone. */
typedef int32_t e2b_api_sandbox_pause_mode;
enum {
    E2B_API_SANDBOX_PAUSE_MODE_UNSPECIFIED = 0,
    E2B_API_SANDBOX_PAUSE_MODE_FULL = 1,
    E2B_API_SANDBOX_PAUSE_MODE_FILESYSTEM = 2
};

/* Whether a sandbox is running, or saved and stopped. */
typedef int32_t e2b_api_sandbox_state;
enum {
    E2B_API_SANDBOX_STATE_UNSPECIFIED = 0,
    E2B_API_SANDBOX_STATE_RUNNING = 1,
    E2B_API_SANDBOX_STATE_PAUSED = 2
};

/* How far a build has got. It ends as ready or error. */
typedef int32_t e2b_api_template_build_status;
enum {
    E2B_API_TEMPLATE_BUILD_STATUS_UNSPECIFIED = 0,
    E2B_API_TEMPLATE_BUILD_STATUS_BUILDING = 1,
    E2B_API_TEMPLATE_BUILD_STATUS_WAITING = 2,
    E2B_API_TEMPLATE_BUILD_STATUS_READY = 3,
    E2B_API_TEMPLATE_BUILD_STATUS_ERROR = 4
};

/* How it failed, if it did. */
typedef int32_t e2b_api_webhook_delivery_error_class;
enum {
    E2B_API_WEBHOOK_DELIVERY_ERROR_CLASS_UNSPECIFIED = 0,
    E2B_API_WEBHOOK_DELIVERY_ERROR_CLASS_HTTP_ERROR = 1,
    E2B_API_WEBHOOK_DELIVERY_ERROR_CLASS_DNS_ERROR = 2,
    E2B_API_WEBHOOK_DELIVERY_ERROR_CLASS_TIMEOUT = 3,
    E2B_API_WEBHOOK_DELIVERY_ERROR_CLASS_TRANSPORT_ERROR = 4,
    E2B_API_WEBHOOK_DELIVERY_ERROR_CLASS_REQUEST_ERROR = 5,
    E2B_API_WEBHOOK_DELIVERY_ERROR_CLASS_SIGNATURE_ERROR = 6,
    E2B_API_WEBHOOK_DELIVERY_ERROR_CLASS_CANCELED = 7
};

typedef int32_t e2b_api_webhook_delivery_status;
enum {
    E2B_API_WEBHOOK_DELIVERY_STATUS_UNSPECIFIED = 0,
    E2B_API_WEBHOOK_DELIVERY_STATUS_SUCCESS = 1,
    E2B_API_WEBHOOK_DELIVERY_STATUS_FAILED = 2
};

typedef int32_t e2b_tags_list_groups_sort;
enum {
    E2B_TAGS_LIST_GROUPS_SORT_UNSPECIFIED = 0,
    E2B_TAGS_LIST_GROUPS_SORT_LATEST_DESC = 1,
    E2B_TAGS_LIST_GROUPS_SORT_LATEST_ASC = 2,
    E2B_TAGS_LIST_GROUPS_SORT_NAME_ASC = 3,
    E2B_TAGS_LIST_GROUPS_SORT_NAME_DESC = 4
};

typedef int32_t e2b_teams_get_max_metrics_metric;
enum {
    E2B_TEAMS_GET_MAX_METRICS_METRIC_UNSPECIFIED = 0,
    E2B_TEAMS_GET_MAX_METRICS_METRIC_CONCURRENT_SANDBOXES = 1,
    E2B_TEAMS_GET_MAX_METRICS_METRIC_SANDBOX_START_RATE = 2
};

typedef int32_t e2b_templates_search_sort;
enum {
    E2B_TEMPLATES_SEARCH_SORT_UNSPECIFIED = 0,
    E2B_TEMPLATES_SEARCH_SORT_CREATED_AT_DESC = 1,
    E2B_TEMPLATES_SEARCH_SORT_CREATED_AT_ASC = 2,
    E2B_TEMPLATES_SEARCH_SORT_UPDATED_AT_DESC = 3,
    E2B_TEMPLATES_SEARCH_SORT_UPDATED_AT_ASC = 4
};

typedef int32_t e2b_webhooks_list_deliveries_delivery_status_item;
enum {
    E2B_WEBHOOKS_LIST_DELIVERIES_DELIVERY_STATUS_ITEM_UNSPECIFIED = 0,
    E2B_WEBHOOKS_LIST_DELIVERIES_DELIVERY_STATUS_ITEM_SUCCESS = 1,
    E2B_WEBHOOKS_LIST_DELIVERIES_DELIVERY_STATUS_ITEM_FAILED = 2
};

typedef struct e2b_api_assign_template_tags_request_params e2b_api_assign_template_tags_request_params;
typedef struct e2b_api_assigned_template_tags e2b_api_assigned_template_tags;
typedef struct e2b_api_aws_registry_params e2b_api_aws_registry_params;
typedef struct e2b_api_build_info e2b_api_build_info;
typedef struct e2b_api_build_log_entry e2b_api_build_log_entry;
typedef struct e2b_api_build_log_entry_list e2b_api_build_log_entry_list;
typedef struct e2b_api_build_status_item e2b_api_build_status_item;
typedef struct e2b_api_build_status_item_list e2b_api_build_status_item_list;
typedef struct e2b_api_build_status_list e2b_api_build_status_list;
typedef struct e2b_api_build_status_reason e2b_api_build_status_reason;
typedef struct e2b_api_builds_list_response e2b_api_builds_list_response;
typedef struct e2b_api_builds_statuses_response e2b_api_builds_statuses_response;
typedef struct e2b_api_connect_sandbox_params e2b_api_connect_sandbox_params;
typedef struct e2b_api_connect_sandbox_v2_params e2b_api_connect_sandbox_v2_params;
typedef struct e2b_api_delete_template_tags_request_params e2b_api_delete_template_tags_request_params;
typedef struct e2b_api_error e2b_api_error;
typedef struct e2b_api_from_image_registry_params e2b_api_from_image_registry_params;
typedef struct e2b_api_gcp_registry_params e2b_api_gcp_registry_params;
typedef struct e2b_api_general_registry_params e2b_api_general_registry_params;
typedef struct e2b_api_listed_build e2b_api_listed_build;
typedef struct e2b_api_listed_build_list e2b_api_listed_build_list;
typedef struct e2b_api_listed_sandbox e2b_api_listed_sandbox;
typedef struct e2b_api_listed_sandbox_list e2b_api_listed_sandbox_list;
typedef struct e2b_api_max_team_metric e2b_api_max_team_metric;
typedef struct e2b_api_new_sandbox_params e2b_api_new_sandbox_params;
typedef struct e2b_api_new_sandbox_v2_params e2b_api_new_sandbox_v2_params;
typedef struct e2b_api_new_secret_params e2b_api_new_secret_params;
typedef struct e2b_api_new_volume_params e2b_api_new_volume_params;
typedef struct e2b_api_resumed_sandbox_params e2b_api_resumed_sandbox_params;
typedef struct e2b_api_sandbox e2b_api_sandbox;
typedef struct e2b_api_sandbox_auto_resume_config_params e2b_api_sandbox_auto_resume_config_params;
typedef struct e2b_api_sandbox_detail e2b_api_sandbox_detail;
typedef struct e2b_api_sandbox_egress_proxy_config e2b_api_sandbox_egress_proxy_config;
typedef struct e2b_api_sandbox_egress_proxy_config_params e2b_api_sandbox_egress_proxy_config_params;
typedef struct e2b_api_sandbox_egress_proxy_tls_config e2b_api_sandbox_egress_proxy_tls_config;
typedef struct e2b_api_sandbox_egress_proxy_tls_config_params e2b_api_sandbox_egress_proxy_tls_config_params;
typedef struct e2b_api_sandbox_event e2b_api_sandbox_event;
typedef struct e2b_api_sandbox_event_list e2b_api_sandbox_event_list;
typedef struct e2b_api_sandbox_fork_request_params e2b_api_sandbox_fork_request_params;
typedef struct e2b_api_sandbox_fork_result e2b_api_sandbox_fork_result;
typedef struct e2b_api_sandbox_fork_result_list e2b_api_sandbox_fork_result_list;
typedef struct e2b_api_sandbox_iam_params e2b_api_sandbox_iam_params;
typedef struct e2b_api_sandbox_iam_token_params e2b_api_sandbox_iam_token_params;
typedef struct e2b_api_sandbox_iam_token_params_entry e2b_api_sandbox_iam_token_params_entry;
typedef struct e2b_api_sandbox_iam_token_params_map e2b_api_sandbox_iam_token_params_map;
typedef struct e2b_api_sandbox_lifecycle e2b_api_sandbox_lifecycle;
typedef struct e2b_api_sandbox_log e2b_api_sandbox_log;
typedef struct e2b_api_sandbox_log_entry e2b_api_sandbox_log_entry;
typedef struct e2b_api_sandbox_log_entry_list e2b_api_sandbox_log_entry_list;
typedef struct e2b_api_sandbox_log_list e2b_api_sandbox_log_list;
typedef struct e2b_api_sandbox_logs e2b_api_sandbox_logs;
typedef struct e2b_api_sandbox_logs_v2_response e2b_api_sandbox_logs_v2_response;
typedef struct e2b_api_sandbox_metric e2b_api_sandbox_metric;
typedef struct e2b_api_sandbox_metric_entry e2b_api_sandbox_metric_entry;
typedef struct e2b_api_sandbox_metric_list e2b_api_sandbox_metric_list;
typedef struct e2b_api_sandbox_metric_map e2b_api_sandbox_metric_map;
typedef struct e2b_api_sandbox_network_config e2b_api_sandbox_network_config;
typedef struct e2b_api_sandbox_network_config_params e2b_api_sandbox_network_config_params;
typedef struct e2b_api_sandbox_network_rule e2b_api_sandbox_network_rule;
typedef struct e2b_api_sandbox_network_rule_list e2b_api_sandbox_network_rule_list;
typedef struct e2b_api_sandbox_network_rule_list_entry e2b_api_sandbox_network_rule_list_entry;
typedef struct e2b_api_sandbox_network_rule_list_map e2b_api_sandbox_network_rule_list_map;
typedef struct e2b_api_sandbox_network_rule_params e2b_api_sandbox_network_rule_params;
typedef struct e2b_api_sandbox_network_rule_params_list e2b_api_sandbox_network_rule_params_list;
typedef struct e2b_api_sandbox_network_rule_params_list_entry e2b_api_sandbox_network_rule_params_list_entry;
typedef struct e2b_api_sandbox_network_rule_params_list_map e2b_api_sandbox_network_rule_params_list_map;
typedef struct e2b_api_sandbox_network_transform e2b_api_sandbox_network_transform;
typedef struct e2b_api_sandbox_network_transform_params e2b_api_sandbox_network_transform_params;
typedef struct e2b_api_sandbox_network_update_config_params e2b_api_sandbox_network_update_config_params;
typedef struct e2b_api_sandbox_pause_request_params e2b_api_sandbox_pause_request_params;
typedef struct e2b_api_sandbox_refresh_request_params e2b_api_sandbox_refresh_request_params;
typedef struct e2b_api_sandbox_snapshot_request_params e2b_api_sandbox_snapshot_request_params;
typedef struct e2b_api_sandbox_state_list e2b_api_sandbox_state_list;
typedef struct e2b_api_sandbox_timeout_request_params e2b_api_sandbox_timeout_request_params;
typedef struct e2b_api_sandbox_volume_mount e2b_api_sandbox_volume_mount;
typedef struct e2b_api_sandbox_volume_mount_list e2b_api_sandbox_volume_mount_list;
typedef struct e2b_api_sandbox_volume_mount_params e2b_api_sandbox_volume_mount_params;
typedef struct e2b_api_sandbox_volume_mount_params_list e2b_api_sandbox_volume_mount_params_list;
typedef struct e2b_api_sandboxes_with_metrics e2b_api_sandboxes_with_metrics;
typedef struct e2b_api_secret e2b_api_secret;
typedef struct e2b_api_secret_list e2b_api_secret_list;
typedef struct e2b_api_secret_update_params e2b_api_secret_update_params;
typedef struct e2b_api_snapshot_info e2b_api_snapshot_info;
typedef struct e2b_api_snapshot_info_list e2b_api_snapshot_info_list;
typedef struct e2b_api_team_metric e2b_api_team_metric;
typedef struct e2b_api_team_metric_list e2b_api_team_metric_list;
typedef struct e2b_api_team_user e2b_api_team_user;
typedef struct e2b_api_template e2b_api_template;
typedef struct e2b_api_template_alias_response e2b_api_template_alias_response;
typedef struct e2b_api_template_build e2b_api_template_build;
typedef struct e2b_api_template_build_file_upload e2b_api_template_build_file_upload;
typedef struct e2b_api_template_build_info e2b_api_template_build_info;
typedef struct e2b_api_template_build_list e2b_api_template_build_list;
typedef struct e2b_api_template_build_logs_response e2b_api_template_build_logs_response;
typedef struct e2b_api_template_build_request_v3_params e2b_api_template_build_request_v3_params;
typedef struct e2b_api_template_build_start_v2_params e2b_api_template_build_start_v2_params;
typedef struct e2b_api_template_build_status_list e2b_api_template_build_status_list;
typedef struct e2b_api_template_build_with_tags e2b_api_template_build_with_tags;
typedef struct e2b_api_template_build_with_tags_list e2b_api_template_build_with_tags_list;
typedef struct e2b_api_template_list e2b_api_template_list;
typedef struct e2b_api_template_request_response_v3 e2b_api_template_request_response_v3;
typedef struct e2b_api_template_search_response e2b_api_template_search_response;
typedef struct e2b_api_template_step_params e2b_api_template_step_params;
typedef struct e2b_api_template_step_params_list e2b_api_template_step_params_list;
typedef struct e2b_api_template_tag e2b_api_template_tag;
typedef struct e2b_api_template_tag_assignment e2b_api_template_tag_assignment;
typedef struct e2b_api_template_tag_assignment_list e2b_api_template_tag_assignment_list;
typedef struct e2b_api_template_tag_assignments_response e2b_api_template_tag_assignments_response;
typedef struct e2b_api_template_tag_exists_response e2b_api_template_tag_exists_response;
typedef struct e2b_api_template_tag_group e2b_api_template_tag_group;
typedef struct e2b_api_template_tag_group_list e2b_api_template_tag_group_list;
typedef struct e2b_api_template_tag_groups_response e2b_api_template_tag_groups_response;
typedef struct e2b_api_template_tag_list e2b_api_template_tag_list;
typedef struct e2b_api_template_tags_count_response e2b_api_template_tags_count_response;
typedef struct e2b_api_template_update_request_params e2b_api_template_update_request_params;
typedef struct e2b_api_template_update_response e2b_api_template_update_response;
typedef struct e2b_api_template_v2 e2b_api_template_v2;
typedef struct e2b_api_template_with_builds e2b_api_template_with_builds;
typedef struct e2b_api_volume e2b_api_volume;
typedef struct e2b_api_volume_and_token e2b_api_volume_and_token;
typedef struct e2b_api_volume_list e2b_api_volume_list;
typedef struct e2b_api_webhook_configuration_params e2b_api_webhook_configuration_params;
typedef struct e2b_api_webhook_create_params e2b_api_webhook_create_params;
typedef struct e2b_api_webhook_creation e2b_api_webhook_creation;
typedef struct e2b_api_webhook_deliveries_list_payload e2b_api_webhook_deliveries_list_payload;
typedef struct e2b_api_webhook_delivery e2b_api_webhook_delivery;
typedef struct e2b_api_webhook_delivery_duration_stats e2b_api_webhook_delivery_duration_stats;
typedef struct e2b_api_webhook_delivery_group e2b_api_webhook_delivery_group;
typedef struct e2b_api_webhook_delivery_group_list e2b_api_webhook_delivery_group_list;
typedef struct e2b_api_webhook_delivery_list e2b_api_webhook_delivery_list;
typedef struct e2b_api_webhook_delivery_stats e2b_api_webhook_delivery_stats;
typedef struct e2b_api_webhook_delivery_stats_bucket e2b_api_webhook_delivery_stats_bucket;
typedef struct e2b_api_webhook_delivery_stats_bucket_list e2b_api_webhook_delivery_stats_bucket_list;
typedef struct e2b_api_webhook_detail e2b_api_webhook_detail;
typedef struct e2b_api_webhook_detail_list e2b_api_webhook_detail_list;
typedef struct e2b_webhooks_list_deliveries_delivery_status_item_list e2b_webhooks_list_deliveries_delivery_status_item_list;

/* Tags, and the build that they should lead to. */
struct e2b_api_assign_template_tags_request_params {
    /* Required. The build, as name:tag with a tag it already has. */
    const char *target;
    /* Required. Tags to give it, in lowercase letters, digits, dots, _ and -. No UUIDs. */
    e2b_string_list tags;
};

/* Tags that now lead to a build. */
struct e2b_api_assigned_template_tags {
    e2b_string_list tags;
    const char *build_id;
    bool has_tags;
    bool has_build_id;
};

/* Credentials for Amazon ECR. */
struct e2b_api_aws_registry_params {
    /* Required. Id of an AWS key that may pull the image. */
    const char *aws_access_key_id;
    /* Required. That key's secret half. */
    const char *aws_secret_access_key;
    /* Required. The registry's region, such as us-east-1. */
    const char *aws_region;
};

/* A build's times and outcome. */
struct e2b_api_build_info {
    /* What its template is called. */
    e2b_string_list names;
    e2b_time created_at;
    e2b_time finished_at;
    /* How far a build has got, in the words of the team-wide build routes. */
    e2b_api_build_status status;
    const char *status_text;
    /* Why it failed, if it did. */
    const char *status_message;
    bool has_names;
    bool names_is_null;
    bool has_created_at;
    bool has_finished_at;
    bool finished_at_is_null;
    bool has_status;
    bool has_status_message;
    bool status_message_is_null;
};

/* An entry of a build's log. */
struct e2b_api_build_log_entry {
    e2b_time timestamp;
    const char *message;
    /* How severe a log entry is. */
    e2b_api_log_level level;
    const char *level_text;
    /* The part of the build that wrote it. */
    const char *step;
    bool has_timestamp;
    bool has_message;
    bool has_level;
    bool has_step;
};

struct e2b_api_build_log_entry_list {
    const e2b_api_build_log_entry *items;
    size_t count;
};

/* The state of one build. */
struct e2b_api_build_status_item {
    const char *id;
    /* How far a build has got, in the words of the team-wide build routes. */
    e2b_api_build_status status;
    const char *status_text;
    e2b_time finished_at;
    /* Why it failed, if it did. */
    const char *status_message;
    bool has_id;
    bool has_status;
    bool has_finished_at;
    bool finished_at_is_null;
    bool has_status_message;
    bool status_message_is_null;
};

struct e2b_api_build_status_item_list {
    const e2b_api_build_status_item *items;
    size_t count;
};

struct e2b_api_build_status_list {
    const e2b_api_build_status *items;
    size_t count;
};

/* Why a build failed. */
struct e2b_api_build_status_reason {
    const char *message;
    /* Where: base, finalize, or a step's number from 1. */
    const char *step;
    /* The part of the log that bears on it. */
    e2b_api_build_log_entry_list log_entries;
    bool has_message;
    bool has_step;
    bool has_log_entries;
};

struct e2b_api_listed_build_list {
    const e2b_api_listed_build *items;
    size_t count;
};

/* One page of builds. */
struct e2b_api_builds_list_response {
    e2b_api_listed_build_list data;
    /* Null on the last page. */
    const char *next_cursor;
    bool has_data;
    bool has_next_cursor;
    bool next_cursor_is_null;
};

/* The states of several builds. */
struct e2b_api_builds_statuses_response {
    e2b_api_build_status_item_list build_statuses;
    bool has_build_statuses;
};

/* How long a sandbox is needed and how to wake it, on the old route. */
struct e2b_api_connect_sandbox_params {
    char unused_;
    /* Required. Seconds from now that it should keep running. A later deadline stays. At least
     * 0. */
    e2b_optional_int32 timeout;
    /* False reboots a paused sandbox from its disk, without its processes or unflushed writes.
     * Left out, its memory is restored. */
    e2b_optional_bool memory;
};

/* How long a sandbox is needed, and how to wake it if it is paused. */
struct e2b_api_connect_sandbox_v2_params {
    char unused_;
    /* Seconds from now that it should keep running. A later deadline stays as it is. More than
     * the plan allows (3600 on Hobby, 86400 on Pro) is refused. Default: 300. At least 1. */
    e2b_optional_int32 timeout;
    /* False reboots a paused sandbox from its disk, without its processes or unflushed writes.
     * Left out, its memory is restored. */
    e2b_optional_bool memory;
    /* CPUs to wake with, up to the template's max_cpu_count. Ignored if it runs. Provisional:
     * E2B may not serve this yet. At least 1. */
    e2b_optional_int32 cpu_count;
    /* MiB of RAM to wake with, in steps of 128 up to the template's max_memory_mb and never less
     * than before. Ignored if it runs. Provisional: E2B may not serve this yet. At least 128. */
    e2b_optional_int32 memory_mb;
};

/* Tags to take off a template. */
struct e2b_api_delete_template_tags_request_params {
    /* Required. The template's name without a tag. */
    const char *name;
    /* Required. The tags to remove, which cannot include default. */
    e2b_string_list tags;
};

/* Why a request failed. */
struct e2b_api_error {
    /* The HTTP status. */
    int32_t code;
    /* The cause for programs, such as secret_limit_reached. New values may appear. */
    const char *error_code;
    /* The cause in words. */
    const char *message;
    bool has_code;
    bool has_error_code;
    bool has_message;
};

/* Credentials for pulling from_image, if it is private. The type picks the fields. Set exactly
 * one member. */
struct e2b_api_from_image_registry_params {
    /* Credentials for Amazon ECR. */
    const e2b_api_aws_registry_params *aws;
    /* Credentials for a Google Cloud registry. */
    const e2b_api_gcp_registry_params *gcp;
    /* Credentials for any registry that takes a login. */
    const e2b_api_general_registry_params *registry;
};

/* Credentials for a Google Cloud registry. */
struct e2b_api_gcp_registry_params {
    /* Required. The text of a service account's key file, as one string. */
    const char *service_account_json;
};

/* Credentials for any registry that takes a login. */
struct e2b_api_general_registry_params {
    /* Required. A login that may pull the image. */
    const char *username;
    /* Required. Its password or access token. */
    const char *password;
};

/* A build as the team-wide listing shows it. */
struct e2b_api_listed_build {
    const char *id;
    /* The template's name, or its id if it has none. */
    const char *template_;
    const char *template_id;
    /* How far a build has got, in the words of the team-wide build routes. */
    e2b_api_build_status status;
    const char *status_text;
    /* Why it failed, if it did. */
    const char *status_message;
    e2b_time created_at;
    e2b_time finished_at;
    int64_t cpu_count;
    /* RAM in MiB. */
    int64_t memory_mb;
    /* Disk in MiB. */
    int64_t disk_size_mb;
    /* Release of the in-sandbox daemon. */
    const char *envd_version;
    bool has_id;
    bool has_template;
    bool has_template_id;
    bool has_status;
    bool has_status_message;
    bool status_message_is_null;
    bool has_created_at;
    bool has_finished_at;
    bool finished_at_is_null;
    bool has_cpu_count;
    bool has_memory_mb;
    bool has_disk_size_mb;
    bool disk_size_mb_is_null;
    bool has_envd_version;
    bool envd_version_is_null;
};

struct e2b_api_sandbox_volume_mount_list {
    const e2b_api_sandbox_volume_mount *items;
    size_t count;
};

/* A sandbox as a listing shows it. */
struct e2b_api_listed_sandbox {
    /* The template it started from. */
    const char *template_id;
    /* That template's name. */
    const char *alias;
    const char *sandbox_id;
    /* Deprecated. A placeholder with no use. */
    const char *client_id E2B_DEPRECATED;
    e2b_time started_at;
    /* Its deadline, or when it paused. */
    e2b_time end_at;
    /* Number of virtual CPUs. */
    int32_t cpu_count;
    /* RAM in MiB. */
    int32_t memory_mb;
    /* Disk capacity in MiB. */
    int32_t disk_size_mb;
    /* Your own labels, as string keys and values. Sandboxes can be listed by them. */
    e2b_string_map metadata;
    /* Whether a sandbox is running, or saved and stopped. */
    e2b_api_sandbox_state state;
    const char *state_text;
    /* Which release of the in-sandbox daemon it has. Some features need a recent one. */
    const char *envd_version;
    e2b_api_sandbox_volume_mount_list volume_mounts;
    /* True if the in-sandbox daemon was not answering when the sandbox was paused. */
    bool envd_unresponsive_at_pause;
    bool has_template_id;
    bool has_alias;
    bool has_sandbox_id;
    bool has_client_id;
    bool has_started_at;
    bool has_end_at;
    bool has_cpu_count;
    bool has_memory_mb;
    bool has_disk_size_mb;
    bool has_metadata;
    bool has_state;
    bool has_envd_version;
    bool has_volume_mounts;
    bool has_envd_unresponsive_at_pause;
};

struct e2b_api_listed_sandbox_list {
    const e2b_api_listed_sandbox *items;
    size_t count;
};

/* The peak of one measure of a team's use. */
struct e2b_api_max_team_metric {
    /* Deprecated. */
    e2b_time timestamp E2B_DEPRECATED;
    /* Its time in Unix seconds. */
    int64_t timestamp_unix;
    /* Sandboxes at once, or starts per second. */
    double value;
    bool has_timestamp;
    bool has_timestamp_unix;
    bool has_value;
};

struct e2b_api_sandbox_volume_mount_params_list {
    const e2b_api_sandbox_volume_mount_params *items;
    size_t count;
};

/* Settings for a new sandbox on the old route. */
struct e2b_api_new_sandbox_params {
    /* Required. Template or snapshot to start from, as an id, name or name:tag, such as base. */
    const char *template_id;
    /* Seconds from now until it is killed or paused, however busy it is. 0 is refused, as is
     * more than the plan allows (3600 on Hobby, 86400 on Pro). Default: 15. At least 0. */
    e2b_optional_int32 timeout;
    /* True pauses it at the deadline. False kills it, and its files are lost. Default: false. */
    e2b_optional_bool auto_pause;
    /* False makes the automatic pause save only the disk, so that resuming reboots. False needs
     * auto_pause and rules out auto_resume. Default: true. */
    e2b_optional_bool auto_pause_memory;
    /* Waking a paused sandbox on traffic. Use it with auto_pause, and keep memory saved. */
    const e2b_api_sandbox_auto_resume_config_params *auto_resume;
    /* Deprecated. Has no effect, since access to a sandbox always takes its token. */
    e2b_optional_bool secure E2B_DEPRECATED;
    /* False adds a denial of all outbound traffic. Left out, the internet is open. */
    e2b_optional_bool allow_internet_access;
    /* What may reach the sandbox, and what it may reach. */
    const e2b_api_sandbox_network_config_params *network;
    /* Your own labels, as string keys and values. Sandboxes can be listed by them. */
    e2b_string_map metadata;
    /* Environment variables, by name, for the commands run in the sandbox. */
    e2b_string_map env_vars;
    /* Settings for E2B's MCP gateway, keyed by server name. They need the mcp-gateway template,
     * and do not start the gateway by themselves. */
    e2b_json mcp;
    /* Gives the sandbox an identity to prove to other services, if it has any tokens. */
    const e2b_api_sandbox_iam_params *iam;
    /* Volumes to attach. Their files outlive the sandbox. */
    e2b_api_sandbox_volume_mount_params_list volume_mounts;
    /* CPUs, up to the template's max_cpu_count. Leave it out for the template's size.
     * Provisional: E2B may not serve this yet. At least 1. */
    e2b_optional_int32 cpu_count;
    /* MiB of RAM, in steps of 128 up to the template's max_memory_mb. Leave it out for the
     * template's size. Provisional: E2B may not serve this yet. At least 128. */
    e2b_optional_int32 memory_mb;
    bool mcp_is_null;
};

/* Settings for a new sandbox. */
struct e2b_api_new_sandbox_v2_params {
    /* Required. Template or snapshot to start from, as an id, name or name:tag. Use base for
     * general work and code-interpreter-v1 for the code interpreter. */
    const char *template_id;
    /* Seconds from now until it is killed or paused, however busy it is. More than the plan
     * allows (3600 on Hobby, 86400 on Pro) is refused. Default: 300. At least 1. */
    e2b_optional_int32 timeout;
    /* True pauses it at the deadline. False kills it, and its files are lost. Default: false. */
    e2b_optional_bool auto_pause;
    /* False makes the automatic pause save only the disk, so that resuming reboots. False needs
     * auto_pause and rules out auto_resume. Default: true. */
    e2b_optional_bool auto_pause_memory;
    /* Waking a paused sandbox on traffic. Use it with auto_pause, and keep memory saved. */
    const e2b_api_sandbox_auto_resume_config_params *auto_resume;
    /* False adds a denial of all outbound traffic. Left out, the internet is open. */
    e2b_optional_bool allow_internet_access;
    /* What may reach the sandbox, and what it may reach. */
    const e2b_api_sandbox_network_config_params *network;
    /* Your own labels, as string keys and values. Sandboxes can be listed by them. */
    e2b_string_map metadata;
    /* Environment variables, by name, for the commands run in the sandbox. */
    e2b_string_map env_vars;
    /* Settings for E2B's MCP gateway, keyed by server name. They need the mcp-gateway template,
     * and do not start the gateway by themselves. */
    e2b_json mcp;
    /* Gives the sandbox an identity to prove to other services, if it has any tokens. */
    const e2b_api_sandbox_iam_params *iam;
    /* Volumes to attach. Their files outlive the sandbox. */
    e2b_api_sandbox_volume_mount_params_list volume_mounts;
    /* CPUs, up to the template's max_cpu_count. Leave it out for the template's size. At least
     * 1. */
    e2b_optional_int32 cpu_count;
    /* MiB of RAM, in steps of 128 up to the template's max_memory_mb. Leave it out for the
     * template's size. Provisional: E2B may not serve this yet. At least 128. */
    e2b_optional_int32 memory_mb;
    bool mcp_is_null;
};

/* A secret to store. */
struct e2b_api_new_secret_params {
    /* Required. A name that the project has not used, kept in lowercase. Never begin it sec_. At
     * most 128 characters, matching ^[a-zA-Z0-9_-]+$. */
    const char *name;
    /* Required. What to store. No call reads it back. */
    const char *value;
    /* Your own labels, which are not secret. A key may have 128 bytes, a value 1,024, and all of
     * them together 8,192. At most 32 items. Each at most 1024 characters. */
    e2b_string_map metadata;
};

/* Settings for a new volume. */
struct e2b_api_new_volume_params {
    /* Required. A name that the team has not used. Sandboxes mount the volume by it. Matching
     * ^[a-zA-Z0-9_-]+$. */
    const char *name;
};

/* How to wake a paused sandbox. */
struct e2b_api_resumed_sandbox_params {
    char unused_;
    /* Seconds from now until it is killed or paused again. 0 is refused. Default: 15. At least
     * 0. */
    e2b_optional_int32 timeout;
    /* Deprecated. True pauses it at the new deadline instead of killing it. */
    e2b_optional_bool auto_pause E2B_DEPRECATED;
    /* False reboots it from its disk, without its processes or unflushed writes. Left out, its
     * memory is restored. */
    e2b_optional_bool memory;
    /* CPUs to wake with, up to the template's max_cpu_count. Provisional: E2B may not serve this
     * yet. At least 1. */
    e2b_optional_int32 cpu_count;
    /* MiB of RAM to wake with, in steps of 128 up to the template's max_memory_mb and never less
     * than before. Provisional: E2B may not serve this yet. At least 128. */
    e2b_optional_int32 memory_mb;
};

/* A running sandbox, and what is needed to reach it. */
struct e2b_api_sandbox {
    /* The template it started from. */
    const char *template_id;
    const char *sandbox_id;
    /* That template's name. */
    const char *alias;
    /* Deprecated. A placeholder with no use. */
    const char *client_id E2B_DEPRECATED;
    /* Which release of the in-sandbox daemon it has. Some features need a recent one. */
    const char *envd_version;
    /* Grants access to its files and processes. */
    const char *envd_access_token;
    /* Grants access to its other ports, when they are closed to the public. */
    const char *traffic_access_token;
    /* What its host names end in, if not the client's configured domain. */
    const char *domain;
    /* Number of virtual CPUs. Provisional: E2B may not serve this yet. */
    int32_t cpu_count;
    /* RAM in MiB. Provisional: E2B may not serve this yet. */
    int32_t memory_mb;
    bool has_template_id;
    bool has_sandbox_id;
    bool has_alias;
    bool has_client_id;
    bool has_envd_version;
    bool has_envd_access_token;
    bool has_traffic_access_token;
    bool traffic_access_token_is_null;
    bool has_domain;
    bool domain_is_null;
    bool has_cpu_count;
    bool has_memory_mb;
};

/* Waking a paused sandbox on traffic. Use it with auto_pause, and keep memory saved. */
struct e2b_api_sandbox_auto_resume_config_params {
    char unused_;
    /* Required. True lets incoming traffic wake the sandbox, which starts billing again.
     * Default: false. */
    e2b_optional_bool enabled;
};

/* Encryption of the connection to the proxy. */
struct e2b_api_sandbox_egress_proxy_tls_config {
    /* True connects over TLS. With false, server_name and ca_cert must be left out. */
    bool enabled;
    /* Name to expect in the proxy's certificate. */
    const char *server_name;
    /* PEM certificate of the authority to trust for the proxy. */
    const char *ca_cert;
    bool has_enabled;
    bool has_server_name;
    bool has_ca_cert;
};

/* A SOCKS5 server to carry whatever outbound TCP the other settings permit. */
struct e2b_api_sandbox_egress_proxy_config {
    /* Its host and port, joined by a colon. No scheme. */
    const char *address;
    /* Login name, if it wants one. */
    const char *username;
    /* Password for that login. */
    const char *password;
    /* Encryption of the connection to the proxy. */
    e2b_api_sandbox_egress_proxy_tls_config tls;
    bool has_address;
    bool has_username;
    bool has_password;
    bool has_tls;
    bool tls_is_null;
};

struct e2b_api_sandbox_network_rule_list_map {
    const e2b_api_sandbox_network_rule_list_entry *items;
    size_t count;
};

/* What may reach the sandbox, and what it may reach. */
struct e2b_api_sandbox_network_config {
    /* True opens its ports to anyone with the URL. False makes them demand the traffic access
     * token. Absent or null takes the project's setting. */
    bool allow_public_traffic;
    /* IP addresses, CIDR ranges and domains (*.example.com too) that it may reach despite
     * deny_out. Listing a domain needs 0.0.0.0/0 in deny_out. */
    e2b_string_list allow_out;
    /* IP addresses and CIDR ranges to block, never domains. 0.0.0.0/0 is all. */
    e2b_string_list deny_out;
    /* A SOCKS5 server to carry whatever outbound TCP the other settings permit. */
    e2b_api_sandbox_egress_proxy_config egress_proxy;
    /* Host header that its servers see on incoming requests. It may hold ${PORT}. */
    const char *mask_request_host;
    /* Changes to make to its outgoing HTTP requests, keyed by domain: 10 domains at most, with
     * one rule each. A rule does not unblock its domain. */
    e2b_api_sandbox_network_rule_list_map rules;
    /* Ports on which its own servers speak HTTPS rather than HTTP. Never 49983. */
    e2b_uint32_list https_ports;
    /* Whether servers that listen only on localhost can be reached from outside. Absent or null
     * takes the project's setting. Templates with an old envd refuse false. Provisional: E2B may
     * not serve this yet. */
    bool expose_localhost_ports;
    /* IPv4 resolvers that it may use. Absent allows 8.8.8.8; empty allows none. */
    e2b_string_list dns_servers;
    bool has_allow_public_traffic;
    bool allow_public_traffic_is_null;
    bool has_allow_out;
    bool has_deny_out;
    bool has_egress_proxy;
    bool egress_proxy_is_null;
    bool has_mask_request_host;
    bool has_rules;
    bool has_https_ports;
    bool has_expose_localhost_ports;
    bool expose_localhost_ports_is_null;
    bool has_dns_servers;
};

/* How a sandbox stops and wakes by itself. */
struct e2b_api_sandbox_lifecycle {
    /* True if traffic wakes it from a pause. */
    bool auto_resume;
    /* What becomes of a sandbox at its deadline. */
    e2b_api_sandbox_on_timeout on_timeout;
    const char *on_timeout_text;
    bool has_auto_resume;
    bool has_on_timeout;
};

/* All that is known of a running or paused sandbox. */
struct e2b_api_sandbox_detail {
    /* The template it started from. */
    const char *template_id;
    /* That template's name. */
    const char *alias;
    const char *sandbox_id;
    /* Deprecated. A placeholder with no use. */
    const char *client_id E2B_DEPRECATED;
    e2b_time started_at;
    /* Its deadline, or when it paused. */
    e2b_time end_at;
    /* Which release of the in-sandbox daemon it has. Some features need a recent one. */
    const char *envd_version;
    /* Grants access to its files and processes. */
    const char *envd_access_token;
    /* The choice made for it, or null if none was. */
    bool allow_internet_access;
    /* What its host names end in, if not the client's configured domain. */
    const char *domain;
    /* Number of virtual CPUs. */
    int32_t cpu_count;
    /* RAM in MiB. */
    int32_t memory_mb;
    /* Disk capacity in MiB. */
    int32_t disk_size_mb;
    /* Your own labels, as string keys and values. Sandboxes can be listed by them. */
    e2b_string_map metadata;
    /* Whether a sandbox is running, or saved and stopped. */
    e2b_api_sandbox_state state;
    const char *state_text;
    /* What may reach the sandbox, and what it may reach. */
    e2b_api_sandbox_network_config network;
    /* How a sandbox stops and wakes by itself. */
    e2b_api_sandbox_lifecycle lifecycle;
    e2b_api_sandbox_volume_mount_list volume_mounts;
    /* What a finished pause saved, either memory and disk (full) or the disk alone. */
    e2b_api_sandbox_pause_mode pause_mode;
    const char *pause_mode_text;
    /* True if the in-sandbox daemon was not answering when the sandbox was paused. */
    bool envd_unresponsive_at_pause;
    bool has_template_id;
    bool has_alias;
    bool has_sandbox_id;
    bool has_client_id;
    bool has_started_at;
    bool has_end_at;
    bool has_envd_version;
    bool has_envd_access_token;
    bool has_allow_internet_access;
    bool allow_internet_access_is_null;
    bool has_domain;
    bool domain_is_null;
    bool has_cpu_count;
    bool has_memory_mb;
    bool has_disk_size_mb;
    bool has_metadata;
    bool has_state;
    bool has_network;
    bool has_lifecycle;
    bool has_volume_mounts;
    bool has_pause_mode;
    bool has_envd_unresponsive_at_pause;
};

/* A SOCKS5 server to carry whatever outbound TCP the other settings permit. */
struct e2b_api_sandbox_egress_proxy_config_params {
    /* Required. Its host and port, joined by a colon. No scheme. */
    const char *address;
    /* Login name, if it wants one. At most 255 characters. */
    const char *username;
    /* Password for that login. At most 255 characters. */
    const char *password;
    /* Encryption of the connection to the proxy. */
    const e2b_api_sandbox_egress_proxy_tls_config_params *tls;
    bool tls_is_null;
};

/* Encryption of the connection to the proxy. */
struct e2b_api_sandbox_egress_proxy_tls_config_params {
    char unused_;
    /* Required. True connects over TLS. With false, server_name and ca_cert must be left out. */
    e2b_optional_bool enabled;
    /* Name to expect in the proxy's certificate. At most 253 characters. */
    const char *server_name;
    /* PEM certificate of the authority to trust for the proxy. At most 8192 characters. */
    const char *ca_cert;
};

/* Something that happened to a sandbox. */
struct e2b_api_sandbox_event {
    const char *id;
    /* Which layout this record has. */
    const char *version;
    /* What happened, such as sandbox.lifecycle.paused. */
    const char *type;
    /* Deprecated. See type. */
    const char *event_category E2B_DEPRECATED;
    /* Deprecated. See type. */
    const char *event_label E2B_DEPRECATED;
    /* Details that vary with the type. */
    e2b_json event_data;
    e2b_time timestamp;
    const char *sandbox_id;
    /* Which run of the sandbox. */
    const char *sandbox_execution_id;
    const char *sandbox_template_id;
    const char *sandbox_build_id;
    const char *sandbox_team_id;
    bool has_id;
    bool has_version;
    bool has_type;
    bool has_event_category;
    bool has_event_label;
    bool has_event_data;
    bool event_data_is_null;
    bool has_timestamp;
    bool has_sandbox_id;
    bool has_sandbox_execution_id;
    bool has_sandbox_template_id;
    bool has_sandbox_build_id;
    bool has_sandbox_team_id;
};

struct e2b_api_sandbox_event_list {
    const e2b_api_sandbox_event *items;
    size_t count;
};

/* How many copies to start, and for how long. */
struct e2b_api_sandbox_fork_request_params {
    char unused_;
    /* Seconds from now that each copy lives. Set it, as the default is very short. Default: 15.
     * At least 0. */
    e2b_optional_int32 timeout;
    /* Copies to start, each billed as a sandbox. E2B's own SDK stops at 20. Default: 1. From 1
     * to 100. */
    e2b_optional_int32 count;
};

/* What became of one copy. It holds either sandbox or error. */
struct e2b_api_sandbox_fork_result {
    /* A running sandbox, and what is needed to reach it. */
    e2b_api_sandbox sandbox;
    /* Why a request failed. */
    e2b_api_error error;
    bool has_sandbox;
    bool has_error;
};

struct e2b_api_sandbox_fork_result_list {
    const e2b_api_sandbox_fork_result *items;
    size_t count;
};

struct e2b_api_sandbox_iam_token_params_map {
    const e2b_api_sandbox_iam_token_params_entry *items;
    size_t count;
};

/* Gives the sandbox an identity to prove to other services, if it has any tokens. */
struct e2b_api_sandbox_iam_params {
    /* Up to 5 tokens to issue, under names of your choice. A network rule's header refers to one
     * as ${e2b.identity.tokens.NAME}. */
    e2b_api_sandbox_iam_token_params_map tokens;
};

/* What kind of identity token to issue, and for whom. */
struct e2b_api_sandbox_iam_token_params {
    /* Required. The audience that the receiving service expects. */
    const char *audience;
    /* Required. Use JWT-SVID. */
    const char *token_type;
};

struct e2b_api_sandbox_iam_token_params_entry {
    const char *key;
    e2b_api_sandbox_iam_token_params value;
};

/* An unparsed line of a sandbox's log. */
struct e2b_api_sandbox_log {
    e2b_time timestamp;
    const char *line;
    bool has_timestamp;
    bool has_line;
};

/* A parsed entry of a sandbox's log. */
struct e2b_api_sandbox_log_entry {
    e2b_time timestamp;
    const char *message;
    /* How severe a log entry is. */
    e2b_api_log_level level;
    const char *level_text;
    /* Whatever else was recorded with it. */
    e2b_string_map fields;
    bool has_timestamp;
    bool has_message;
    bool has_level;
    bool has_fields;
};

struct e2b_api_sandbox_log_entry_list {
    const e2b_api_sandbox_log_entry *items;
    size_t count;
};

struct e2b_api_sandbox_log_list {
    const e2b_api_sandbox_log *items;
    size_t count;
};

/* Part of a sandbox's log, both as lines and parsed. */
struct e2b_api_sandbox_logs {
    e2b_api_sandbox_log_list logs;
    e2b_api_sandbox_log_entry_list log_entries;
    bool has_logs;
    bool has_log_entries;
};

/* Part of a sandbox's log. */
struct e2b_api_sandbox_logs_v2_response {
    e2b_api_sandbox_log_entry_list logs;
    bool has_logs;
};

/* A sample of a sandbox's resource use. */
struct e2b_api_sandbox_metric {
    /* Deprecated. */
    e2b_time timestamp E2B_DEPRECATED;
    /* Its time in Unix seconds. */
    int64_t timestamp_unix;
    int32_t cpu_count;
    /* CPU load from 0 to 100. */
    double cpu_used_pct;
    /* Bytes of memory in use. */
    int64_t mem_used;
    /* Bytes of memory in all. */
    int64_t mem_total;
    /* Bytes of memory that cache files. */
    int64_t mem_cache;
    /* Bytes of disk in use. */
    int64_t disk_used;
    /* Bytes of disk in all. */
    int64_t disk_total;
    bool has_timestamp;
    bool has_timestamp_unix;
    bool has_cpu_count;
    bool has_cpu_used_pct;
    bool has_mem_used;
    bool has_mem_total;
    bool has_mem_cache;
    bool has_disk_used;
    bool has_disk_total;
};

struct e2b_api_sandbox_metric_entry {
    const char *key;
    e2b_api_sandbox_metric value;
};

struct e2b_api_sandbox_metric_list {
    const e2b_api_sandbox_metric *items;
    size_t count;
};

struct e2b_api_sandbox_metric_map {
    const e2b_api_sandbox_metric_entry *items;
    size_t count;
};

struct e2b_api_sandbox_network_rule_params_list_map {
    const e2b_api_sandbox_network_rule_params_list_entry *items;
    size_t count;
};

/* What may reach the sandbox, and what it may reach. */
struct e2b_api_sandbox_network_config_params {
    char unused_;
    /* True opens its ports to anyone with the URL. False makes them demand the traffic access
     * token. Absent or null takes the project's setting. */
    e2b_optional_bool allow_public_traffic;
    /* IP addresses, CIDR ranges and domains (*.example.com too) that it may reach despite
     * deny_out. Listing a domain needs 0.0.0.0/0 in deny_out. */
    e2b_string_list allow_out;
    /* IP addresses and CIDR ranges to block, never domains. 0.0.0.0/0 is all. */
    e2b_string_list deny_out;
    /* A SOCKS5 server to carry whatever outbound TCP the other settings permit. */
    const e2b_api_sandbox_egress_proxy_config_params *egress_proxy;
    /* Host header that its servers see on incoming requests. It may hold ${PORT}. */
    const char *mask_request_host;
    /* Changes to make to its outgoing HTTP requests, keyed by domain: 10 domains at most, with
     * one rule each. A rule does not unblock its domain. */
    e2b_api_sandbox_network_rule_params_list_map rules;
    /* Ports on which its own servers speak HTTPS rather than HTTP. Never 49983. At most 128
     * items, no repeats. Each from 1 to 65535. */
    e2b_uint32_list https_ports;
    /* Whether servers that listen only on localhost can be reached from outside. Absent or null
     * takes the project's setting. Templates with an old envd refuse false. Provisional: E2B may
     * not serve this yet. */
    e2b_optional_bool expose_localhost_ports;
    /* IPv4 resolvers that it may use. Absent allows 8.8.8.8; empty allows none. At most 10
     * items. */
    e2b_string_list dns_servers;
    bool allow_public_traffic_is_null;
    bool egress_proxy_is_null;
    bool expose_localhost_ports_is_null;
};

/* Edits made to a request after it has left the sandbox. */
struct e2b_api_sandbox_network_transform {
    /* Up to 20 headers to set, over any of the same name. A value, of up to 2,048 bytes, may
     * refer to a stored secret as ${e2b.secrets.NAME}. */
    e2b_string_map headers;
    bool has_headers;
};

/* What to do to the requests that go to one domain. */
struct e2b_api_sandbox_network_rule {
    /* Edits made to a request after it has left the sandbox. */
    e2b_api_sandbox_network_transform transform;
    bool has_transform;
};

struct e2b_api_sandbox_network_rule_list {
    const e2b_api_sandbox_network_rule *items;
    size_t count;
};

struct e2b_api_sandbox_network_rule_list_entry {
    const char *key;
    e2b_api_sandbox_network_rule_list value;
};

/* What to do to the requests that go to one domain. */
struct e2b_api_sandbox_network_rule_params {
    /* Edits made to a request after it has left the sandbox. */
    const e2b_api_sandbox_network_transform_params *transform;
};

struct e2b_api_sandbox_network_rule_params_list {
    const e2b_api_sandbox_network_rule_params *items;
    size_t count;
};

struct e2b_api_sandbox_network_rule_params_list_entry {
    const char *key;
    e2b_api_sandbox_network_rule_params_list value;
};

/* Edits made to a request after it has left the sandbox. */
struct e2b_api_sandbox_network_transform_params {
    /* Up to 20 headers to set, over any of the same name. A value, of up to 2,048 bytes, may
     * refer to a stored secret as ${e2b.secrets.NAME}. */
    e2b_string_map headers;
};

/* A whole new set of outbound settings. Whatever is left out is reset. */
struct e2b_api_sandbox_network_update_config_params {
    /* IP addresses, CIDR ranges and domains (*.example.com too) that it may reach despite
     * deny_out. Listing a domain needs 0.0.0.0/0 in deny_out. */
    e2b_string_list allow_out;
    /* IP addresses and CIDR ranges to block, never domains. 0.0.0.0/0 is all. */
    e2b_string_list deny_out;
    /* A SOCKS5 server to carry whatever outbound TCP the other settings permit. */
    const e2b_api_sandbox_egress_proxy_config_params *egress_proxy;
    /* Changes to make to its outgoing HTTP requests, keyed by domain: 10 domains at most, with
     * one rule each. A rule does not unblock its domain. */
    e2b_api_sandbox_network_rule_params_list_map rules;
    /* False adds a denial of all outbound traffic. Repeat it on every update. */
    e2b_optional_bool allow_internet_access;
    /* IPv4 resolvers that it may use. Absent allows 8.8.8.8; empty allows none. At most 10
     * items. */
    e2b_string_list dns_servers;
    bool egress_proxy_is_null;
};

/* How to pause a sandbox. */
struct e2b_api_sandbox_pause_request_params {
    char unused_;
    /* False saves only the disk. Processes are then lost, resuming reboots, and traffic cannot
     * wake it. Default: true. */
    e2b_optional_bool memory;
    /* True fails with 503, and leaves it running, if its daemon does not answer. Default: false. */
    e2b_optional_bool require_healthy_guest;
};

/* The least time that a sandbox should have left. */
struct e2b_api_sandbox_refresh_request_params {
    char unused_;
    /* Seconds from now. Anything under 15 counts as 15. From 0 to 3600. */
    e2b_optional_int64 duration;
};

/* What to save, and under what name. */
struct e2b_api_sandbox_snapshot_request_params {
    /* What to call it, as name or name:tag. Reusing a snapshot's name gives that snapshot a
     * newer build. Left out, it is known by its id. */
    const char *name;
    /* False saves only the disk. Left out, memory and processes are saved too. */
    e2b_optional_bool memory;
};

struct e2b_api_sandbox_state_list {
    const e2b_api_sandbox_state *items;
    size_t count;
};

/* A new deadline. */
struct e2b_api_sandbox_timeout_request_params {
    char unused_;
    /* Required. Seconds from now until it is killed or paused. Not added to the time left. At
     * least 0. */
    e2b_optional_int32 timeout;
};

/* A volume, and where it appears in a sandbox. */
struct e2b_api_sandbox_volume_mount {
    /* An existing volume, by name and not by id. */
    const char *name;
    /* Absolute mount point, without .. or a trailing slash, and used only once. */
    const char *path;
    bool has_name;
    bool has_path;
};

/* A volume, and where it appears in a sandbox. */
struct e2b_api_sandbox_volume_mount_params {
    /* Required. An existing volume, by name and not by id. */
    const char *name;
    /* Required. Absolute mount point, without .. or a trailing slash, and used only once. */
    const char *path;
};

/* The latest samples of several sandboxes. */
struct e2b_api_sandboxes_with_metrics {
    /* Keyed by sandbox id. */
    e2b_api_sandbox_metric_map sandboxes;
    bool has_sandboxes;
};

/* Everything about a secret except its value. */
struct e2b_api_secret {
    const char *secret_id;
    const char *name;
    /* Counts up from 1. */
    int64_t current_version;
    /* Your own labels, which are not secret. A key may have 128 bytes, a value 1,024, and all of
     * them together 8,192. */
    e2b_string_map metadata;
    e2b_time created_at;
    e2b_time updated_at;
    bool has_secret_id;
    bool has_name;
    bool has_current_version;
    bool has_metadata;
    bool has_created_at;
    bool has_updated_at;
};

struct e2b_api_secret_list {
    const e2b_api_secret *items;
    size_t count;
};

/* A secret's next version. */
struct e2b_api_secret_update_params {
    /* Required. What to store. No call reads it back. */
    const char *value;
    /* Your own labels, which are not secret. A key may have 128 bytes, a value 1,024, and all of
     * them together 8,192. At most 32 items. Each at most 1024 characters. */
    e2b_string_map metadata;
};

/* A saved sandbox, from which new ones can start. */
struct e2b_api_snapshot_info {
    /* Its name or template id, a colon and its tag. Use it as a template_id. */
    const char *snapshot_id;
    /* Each is team/name, with no tag. */
    e2b_string_list names;
    bool has_snapshot_id;
    bool has_names;
};

struct e2b_api_snapshot_info_list {
    const e2b_api_snapshot_info *items;
    size_t count;
};

/* A sample of a team's use of sandboxes. */
struct e2b_api_team_metric {
    /* Deprecated. */
    e2b_time timestamp E2B_DEPRECATED;
    /* Its time in Unix seconds. */
    int64_t timestamp_unix;
    /* How many ran at once. */
    int32_t concurrent_sandboxes;
    /* Starts per second. */
    double sandbox_start_rate;
    bool has_timestamp;
    bool has_timestamp_unix;
    bool has_concurrent_sandboxes;
    bool has_sandbox_start_rate;
};

struct e2b_api_team_metric_list {
    const e2b_api_team_metric *items;
    size_t count;
};

/* A member of a team. */
struct e2b_api_team_user {
    const char *id;
    /* Deprecated. */
    const char *email E2B_DEPRECATED;
    bool has_id;
    bool has_email;
    bool email_is_null;
};

/* An image that sandboxes start from. Its sizes may be 0 until a build is ready. */
struct e2b_api_template {
    const char *template_id;
    /* Its latest build to have succeeded. */
    const char *build_id;
    /* Number of virtual CPUs. */
    int32_t cpu_count;
    /* RAM in MiB. */
    int32_t memory_mb;
    /* Disk capacity in MiB. */
    int32_t disk_size_mb;
    /* True if other teams may use it. */
    bool public_;
    /* Deprecated. See names. */
    e2b_string_list aliases E2B_DEPRECATED;
    /* Each is name or team/name. */
    e2b_string_list names;
    e2b_time created_at;
    e2b_time updated_at;
    /* A member of a team. */
    e2b_api_team_user created_by;
    /* When a sandbox last started from it. */
    e2b_time last_spawned_at;
    /* Sandboxes started from it. */
    int64_t spawn_count;
    int32_t build_count;
    /* Which release of the in-sandbox daemon it has. Some features need a recent one. */
    const char *envd_version;
    /* How far a build has got. It ends as ready or error. */
    e2b_api_template_build_status build_status;
    const char *build_status_text;
    /* True if E2B offers it to everyone. */
    bool is_default;
    const char *description;
    /* Most CPUs that its sandboxes may ask for. */
    int32_t max_cpu_count;
    /* Most MiB of RAM that its sandboxes may ask for. Provisional: E2B may not serve this yet. */
    int32_t max_memory_mb;
    bool has_template_id;
    bool has_build_id;
    bool has_cpu_count;
    bool has_memory_mb;
    bool has_disk_size_mb;
    bool has_public;
    bool has_aliases;
    bool has_names;
    bool has_created_at;
    bool has_updated_at;
    bool has_created_by;
    bool created_by_is_null;
    bool has_last_spawned_at;
    bool last_spawned_at_is_null;
    bool has_spawn_count;
    bool has_build_count;
    bool has_envd_version;
    bool has_build_status;
    bool has_is_default;
    bool has_description;
    bool has_max_cpu_count;
    bool has_max_memory_mb;
};

/* The template that a name leads to. */
struct e2b_api_template_alias_response {
    const char *template_id;
    /* True if other teams may use it. */
    bool public_;
    bool has_template_id;
    bool has_public;
};

/* One build of a template. */
struct e2b_api_template_build {
    const char *build_id;
    /* How far a build has got. It ends as ready or error. */
    e2b_api_template_build_status status;
    const char *status_text;
    e2b_time created_at;
    e2b_time updated_at;
    e2b_time finished_at;
    /* Number of virtual CPUs. */
    int32_t cpu_count;
    /* RAM in MiB. */
    int32_t memory_mb;
    /* Disk capacity in MiB. */
    int32_t disk_size_mb;
    /* Which release of the in-sandbox daemon it has. Some features need a recent one. */
    const char *envd_version;
    /* Most CPUs that its sandboxes may ask for. */
    int32_t max_cpu_count;
    /* Most MiB of RAM that its sandboxes may ask for. Provisional: E2B may not serve this yet. */
    int32_t max_memory_mb;
    bool has_build_id;
    bool has_status;
    bool has_created_at;
    bool has_updated_at;
    bool has_finished_at;
    bool has_cpu_count;
    bool has_memory_mb;
    bool has_disk_size_mb;
    bool has_envd_version;
    bool has_max_cpu_count;
    bool has_max_memory_mb;
};

/* Whether and where to upload the files of a COPY step. */
struct e2b_api_template_build_file_upload {
    /* True if E2B has them and needs no upload. */
    bool present;
    /* PUT the tar here, with its length and no API key. */
    const char *url;
    /* Headers that the PUT must carry. */
    e2b_string_map headers;
    bool has_present;
    bool has_url;
    bool has_headers;
};

/* A build's progress. */
struct e2b_api_template_build_info {
    /* Deprecated. Always empty; see log_entries. */
    e2b_string_list logs E2B_DEPRECATED;
    /* The log from logs_offset on. */
    e2b_api_build_log_entry_list log_entries;
    const char *template_id;
    const char *build_id;
    /* How far a build has got. It ends as ready or error. */
    e2b_api_template_build_status status;
    const char *status_text;
    /* Why a build failed. */
    e2b_api_build_status_reason reason;
    bool has_logs;
    bool has_log_entries;
    bool has_template_id;
    bool has_build_id;
    bool has_status;
    bool has_reason;
};

struct e2b_api_template_build_list {
    const e2b_api_template_build *items;
    size_t count;
};

/* Part of a build's log. */
struct e2b_api_template_build_logs_response {
    e2b_api_build_log_entry_list logs;
    bool has_logs;
};

/* The name and size of a template to be built. */
struct e2b_api_template_build_request_v3_params {
    /* What to call it, in lowercase letters, digits, _ and -, with an optional :tag. Always give
     * one. A name that the team already has gets a new build. At most 128 characters. */
    const char *name;
    /* Tags for this build, such as v1. With none at all it is tagged default. */
    e2b_string_list tags;
    /* Deprecated. Give name instead. At most 128 characters. */
    const char *alias E2B_DEPRECATED;
    /* Deprecated. Leave it out; the key implies it. */
    const char *team_id E2B_DEPRECATED;
    /* CPUs for each of its sandboxes; 2 if left out. The plan sets a ceiling. At least 1. */
    e2b_optional_int32 cpu_count;
    /* MiB of RAM for each sandbox; 1024 if left out. The plan sets a ceiling. At least 128. */
    e2b_optional_int32 memory_mb;
    /* Lets sandboxes ask for up to this many CPUs. No less than cpu_count. At least 1. */
    e2b_optional_int32 max_cpu_count;
    /* Lets sandboxes ask for up to this many MiB; memory_mb plus a multiple of 128. Provisional:
     * E2B may not serve this yet. At least 128. */
    e2b_optional_int32 max_memory_mb;
    /* MiB of disk to leave free in the finished template. 0 asks for no growth; left out, the
     * team's setting applies. At least 0. */
    e2b_optional_int32 min_free_disk_mb;
};

struct e2b_api_template_step_params_list {
    const e2b_api_template_step_params *items;
    size_t count;
};

/* The recipe for a build. */
struct e2b_api_template_build_start_v2_params {
    /* Container image to build on, such as e2bdev/base. Give this or from_template. */
    const char *from_image;
    /* Existing template to build on, such as base. Give this or from_image. */
    const char *from_template;
    /* Credentials for pulling from_image, if it is private. The type picks the fields. */
    const e2b_api_from_image_registry_params *from_image_registry;
    /* True reuses no cached layer. Default: false. */
    e2b_optional_bool force;
    /* What to do on top of the base, in order, much as in a Dockerfile. */
    e2b_api_template_step_params_list steps;
    /* Shell command launched once, as the build ends. Sandboxes start with it already running. */
    const char *start_cmd;
    /* Shell command that exits 0 once the template is ready to be saved. It is tried every 2
     * seconds for up to 10 minutes. Without it, a start_cmd is given 20 seconds. */
    const char *ready_cmd;
};

struct e2b_api_template_build_status_list {
    const e2b_api_template_build_status *items;
    size_t count;
};

/* A build and its tags. */
struct e2b_api_template_build_with_tags {
    const char *build_id;
    /* How far a build has got. It ends as ready or error. */
    e2b_api_template_build_status status;
    const char *status_text;
    e2b_time created_at;
    e2b_time updated_at;
    e2b_time finished_at;
    /* Number of virtual CPUs. */
    int32_t cpu_count;
    /* RAM in MiB. */
    int32_t memory_mb;
    /* Disk capacity in MiB. */
    int32_t disk_size_mb;
    /* Which release of the in-sandbox daemon it has. Some features need a recent one. */
    const char *envd_version;
    /* Most CPUs that its sandboxes may ask for. */
    int32_t max_cpu_count;
    /* Most MiB of RAM that its sandboxes may ask for. Provisional: E2B may not serve this yet. */
    int32_t max_memory_mb;
    e2b_string_list tags;
    bool has_build_id;
    bool has_status;
    bool has_created_at;
    bool has_updated_at;
    bool has_finished_at;
    bool has_cpu_count;
    bool has_memory_mb;
    bool has_disk_size_mb;
    bool has_envd_version;
    bool has_max_cpu_count;
    bool has_max_memory_mb;
    bool has_tags;
};

struct e2b_api_template_build_with_tags_list {
    const e2b_api_template_build_with_tags *items;
    size_t count;
};

struct e2b_api_template_list {
    const e2b_api_template *items;
    size_t count;
};

/* A template and the build just registered for it. */
struct e2b_api_template_request_response_v3 {
    const char *template_id;
    /* The build to start next. */
    const char *build_id;
    /* True if other teams may use it. */
    bool public_;
    e2b_string_list names;
    /* The build's tags. */
    e2b_string_list tags;
    /* Deprecated. See names. */
    e2b_string_list aliases E2B_DEPRECATED;
    bool has_template_id;
    bool has_build_id;
    bool has_public;
    bool has_names;
    bool has_tags;
    bool has_aliases;
};

/* One page of matching templates. */
struct e2b_api_template_search_response {
    e2b_api_template_list data;
    /* Null on the last page. */
    const char *next_cursor;
    bool has_data;
    bool has_next_cursor;
    bool next_cursor_is_null;
};

/* One instruction in a build. */
struct e2b_api_template_step_params {
    /* Required. One of RUN, COPY, ENV, WORKDIR and USER. */
    const char *type;
    /* RUN takes a command and optionally a user. COPY takes source, destination, owner and octal
     * mode, of which the last two may be empty. ENV takes names and values in turn. WORKDIR and
     * USER take one value. */
    e2b_string_list args;
    /* For COPY, the SHA-256 under which its files were uploaded. Matching ^[0-9a-f]{64}$. */
    const char *files_hash;
    /* True runs it even if it is cached. Default: false. */
    e2b_optional_bool force;
};

/* A tag and the build that it leads to. */
struct e2b_api_template_tag {
    const char *tag;
    const char *build_id;
    /* When the build got the tag. */
    e2b_time created_at;
    bool has_tag;
    bool has_build_id;
    bool has_created_at;
};

/* One occasion on which a tag was pointed at a build. */
struct e2b_api_template_tag_assignment {
    const char *assignment_id;
    const char *build_id;
    e2b_time assigned_at;
    e2b_time build_created_at;
    e2b_time build_finished_at;
    bool has_assignment_id;
    bool has_build_id;
    bool has_assigned_at;
    bool has_build_created_at;
    bool has_build_finished_at;
    bool build_finished_at_is_null;
};

struct e2b_api_template_tag_assignment_list {
    const e2b_api_template_tag_assignment *items;
    size_t count;
};

/* One page of a tag's history, newest first. */
struct e2b_api_template_tag_assignments_response {
    e2b_api_template_tag_assignment_list data;
    /* Null on the last page. */
    const char *next_cursor;
    bool has_data;
    bool has_next_cursor;
    bool next_cursor_is_null;
};

/* Whether a tag can be used. */
struct e2b_api_template_tag_exists_response {
    /* True if it has been given to a ready build. */
    bool exists;
    /* The tag as E2B spells it. */
    const char *normalized_tag;
    bool has_exists;
    bool has_normalized_tag;
};

/* A tag and its recent history. */
struct e2b_api_template_tag_group {
    const char *tag;
    /* Newest first, and only of builds that are ready. */
    e2b_api_template_tag_assignment_list assignments;
    /* True if older assignments were left out. */
    bool has_more;
    bool has_tag;
    bool has_assignments;
    bool has_has_more;
};

struct e2b_api_template_tag_group_list {
    const e2b_api_template_tag_group *items;
    size_t count;
};

/* One page of tags with their histories. */
struct e2b_api_template_tag_groups_response {
    e2b_api_template_tag_group_list tags;
    /* Null on the last page. */
    const char *next_cursor;
    bool has_tags;
    bool has_next_cursor;
    bool next_cursor_is_null;
};

struct e2b_api_template_tag_list {
    const e2b_api_template_tag *items;
    size_t count;
};

/* How many tags a template has. */
struct e2b_api_template_tags_count_response {
    /* Only tags with a ready build count. */
    int64_t total;
    bool has_total;
};

/* A change to a template. */
struct e2b_api_template_update_request_params {
    char unused_;
    /* True lets any E2B user start it, and so read all its files. False ends that. */
    e2b_optional_bool public_;
};

/* What a changed template is called. */
struct e2b_api_template_update_response {
    /* Each is name or team/name. */
    e2b_string_list names;
    bool has_names;
};

/* A template and the build that its bare name starts. */
struct e2b_api_template_v2 {
    const char *template_id;
    /* Each is name or team/name. */
    e2b_string_list names;
    /* True if other teams may use it. */
    bool public_;
    e2b_time created_at;
    e2b_time updated_at;
    /* A member of a team. */
    e2b_api_team_user created_by;
    /* When a sandbox last started from it. */
    e2b_time last_spawned_at;
    /* Sandboxes started from it. */
    int64_t spawn_count;
    int32_t build_count;
    /* True if E2B offers it to everyone. */
    bool is_default;
    const char *description;
    /* How far a build has got. It ends as ready or error. */
    e2b_api_template_build_status build_status;
    const char *build_status_text;
    /* The build tagged default. Absent until one is ready. */
    e2b_api_template_build default_build;
    bool has_template_id;
    bool has_names;
    bool has_public;
    bool has_created_at;
    bool has_updated_at;
    bool has_created_by;
    bool created_by_is_null;
    bool has_last_spawned_at;
    bool last_spawned_at_is_null;
    bool has_spawn_count;
    bool has_build_count;
    bool has_is_default;
    bool has_description;
    bool has_build_status;
    bool has_default_build;
};

/* A template and one page of its builds. */
struct e2b_api_template_with_builds {
    const char *template_id;
    /* Its latest build to have succeeded. */
    const char *build_id;
    /* Number of virtual CPUs. */
    int32_t cpu_count;
    /* RAM in MiB. */
    int32_t memory_mb;
    /* Disk capacity in MiB. */
    int32_t disk_size_mb;
    /* True if other teams may use it. */
    bool public_;
    /* Deprecated. See names. */
    e2b_string_list aliases E2B_DEPRECATED;
    /* Each is name or team/name. */
    e2b_string_list names;
    e2b_time created_at;
    e2b_time updated_at;
    /* A member of a team. */
    e2b_api_team_user created_by;
    /* When a sandbox last started from it. */
    e2b_time last_spawned_at;
    /* Sandboxes started from it. */
    int64_t spawn_count;
    int32_t build_count;
    /* Which release of the in-sandbox daemon it has. Some features need a recent one. */
    const char *envd_version;
    /* How far a build has got. It ends as ready or error. */
    e2b_api_template_build_status build_status;
    const char *build_status_text;
    /* True if E2B offers it to everyone. */
    bool is_default;
    const char *description;
    /* Most CPUs that its sandboxes may ask for. */
    int32_t max_cpu_count;
    /* Most MiB of RAM that its sandboxes may ask for. Provisional: E2B may not serve this yet. */
    int32_t max_memory_mb;
    e2b_api_template_build_list builds;
    bool has_template_id;
    bool has_build_id;
    bool has_cpu_count;
    bool has_memory_mb;
    bool has_disk_size_mb;
    bool has_public;
    bool has_aliases;
    bool has_names;
    bool has_created_at;
    bool has_updated_at;
    bool has_created_by;
    bool created_by_is_null;
    bool has_last_spawned_at;
    bool last_spawned_at_is_null;
    bool has_spawn_count;
    bool has_build_count;
    bool has_envd_version;
    bool has_build_status;
    bool has_is_default;
    bool has_description;
    bool has_max_cpu_count;
    bool has_max_memory_mb;
    bool has_builds;
};

/* Storage that outlives the sandboxes that mount it. */
struct e2b_api_volume {
    const char *volume_id;
    const char *name;
    bool has_volume_id;
    bool has_name;
};

/* A volume, and what is needed to reach its files. */
struct e2b_api_volume_and_token {
    const char *volume_id;
    const char *name;
    /* Grants access to its files, normally for an hour. */
    const char *token;
    /* Domain that serves its files, if not the client's configured one. */
    const char *domain;
    bool has_volume_id;
    bool has_name;
    bool has_token;
    bool has_domain;
};

struct e2b_api_volume_list {
    const e2b_api_volume *items;
    size_t count;
};

/* Changes to a webhook. */
struct e2b_api_webhook_configuration_params {
    char unused_;
    /* False stops deliveries and true restarts them. */
    e2b_optional_bool enabled;
    /* A new label. */
    const char *name;
    /* A new address to post events to. */
    const char *url;
    /* The whole new list of kinds to send, such as sandbox.lifecycle.killed. */
    e2b_string_list events;
    /* A new key for signing deliveries, which the receiver must also be given. */
    const char *signature_secret;
};

/* Settings for a new webhook. */
struct e2b_api_webhook_create_params {
    /* Required. A label to recognise it by. */
    const char *name;
    /* Required. Public address that events are posted to. */
    const char *url;
    /* Required. Kinds of event to send. Each is "sandbox.lifecycle." followed by created,
     * killed, paused, resumed, updated or checkpointed. */
    e2b_string_list events;
    /* False sends nothing for now. Default: true. */
    e2b_optional_bool enabled;
    /* Required. Key with which the receiver can verify each delivery. No call reads it back. */
    const char *signature_secret;
};

/* A webhook that was just made. */
struct e2b_api_webhook_creation {
    const char *id;
    const char *name;
    e2b_time created_at;
    const char *team_id;
    const char *url;
    bool enabled;
    /* Kinds of event that it sends. */
    e2b_string_list events;
    bool has_id;
    bool has_name;
    bool has_created_at;
    bool has_team_id;
    bool has_url;
    bool has_enabled;
    bool has_events;
};

struct e2b_api_webhook_delivery_group_list {
    const e2b_api_webhook_delivery_group *items;
    size_t count;
};

/* One page of what a webhook has sent. */
struct e2b_api_webhook_deliveries_list_payload {
    e2b_api_webhook_delivery_group_list data;
    /* Null on the last page. */
    const char *next_cursor;
    bool has_data;
    bool has_next_cursor;
    bool next_cursor_is_null;
};

/* One try at posting an event. */
struct e2b_api_webhook_delivery {
    const char *id;
    const char *team_id;
    const char *webhook_id;
    const char *event_id;
    const char *sandbox_id;
    const char *event_type;
    e2b_api_webhook_delivery_status status;
    const char *status_text;
    int32_t duration_ms;
    const char *request_body;
    /* JSON text in which E2B has masked secrets. */
    const char *request_headers;
    const char *request_url;
    /* May be cut short. */
    const char *response_body;
    /* JSON text. */
    const char *response_headers;
    int32_t response_http_status_code;
    /* How it failed, if it did. */
    e2b_api_webhook_delivery_error_class error_class;
    const char *error_class_text;
    const char *error_message;
    /* When the try began. */
    e2b_time timestamp;
    bool has_id;
    bool has_team_id;
    bool has_webhook_id;
    bool has_event_id;
    bool has_sandbox_id;
    bool has_event_type;
    bool has_status;
    bool has_duration_ms;
    bool has_request_body;
    bool has_request_headers;
    bool has_request_url;
    bool has_response_body;
    bool response_body_is_null;
    bool has_response_headers;
    bool response_headers_is_null;
    bool has_response_http_status_code;
    bool response_http_status_code_is_null;
    bool has_error_class;
    bool error_class_is_null;
    bool has_error_message;
    bool error_message_is_null;
    bool has_timestamp;
};

/* How many milliseconds deliveries took. */
struct e2b_api_webhook_delivery_duration_stats {
    double minimum;
    double average;
    double maximum;
    bool has_minimum;
    bool has_average;
    bool has_maximum;
};

struct e2b_api_webhook_delivery_list {
    const e2b_api_webhook_delivery *items;
    size_t count;
};

/* An event and the tries at posting it. */
struct e2b_api_webhook_delivery_group {
    const char *event_id;
    const char *event_type;
    const char *sandbox_id;
    e2b_api_webhook_delivery_list attempts;
    bool has_event_id;
    bool has_event_type;
    bool has_sandbox_id;
    bool has_attempts;
};

struct e2b_api_webhook_delivery_stats_bucket_list {
    const e2b_api_webhook_delivery_stats_bucket *items;
    size_t count;
};

/* A webhook's record over a period, in all and slice by slice. */
struct e2b_api_webhook_delivery_stats {
    e2b_api_webhook_delivery_stats_bucket_list buckets;
    /* Deliveries tried. */
    int64_t total;
    /* Those that did not succeed. */
    int64_t failed;
    /* How many milliseconds deliveries took. */
    e2b_api_webhook_delivery_duration_stats duration_ms;
    bool has_buckets;
    bool has_total;
    bool has_failed;
    bool has_duration_ms;
};

/* A webhook's record over one slice of the period. */
struct e2b_api_webhook_delivery_stats_bucket {
    e2b_time timestamp;
    /* Deliveries tried. */
    int64_t total;
    /* Those that did not succeed. */
    int64_t failed;
    /* How many milliseconds deliveries took. */
    e2b_api_webhook_delivery_duration_stats duration_ms;
    bool has_timestamp;
    bool has_total;
    bool has_failed;
    bool has_duration_ms;
};

/* A webhook's settings, without its signing key. */
struct e2b_api_webhook_detail {
    const char *id;
    const char *team_id;
    const char *name;
    e2b_time created_at;
    const char *url;
    bool enabled;
    /* Kinds of event that it sends. */
    e2b_string_list events;
    bool has_id;
    bool has_team_id;
    bool has_name;
    bool has_created_at;
    bool has_url;
    bool has_enabled;
    bool has_events;
};

struct e2b_api_webhook_detail_list {
    const e2b_api_webhook_detail *items;
    size_t count;
};

struct e2b_webhooks_list_deliveries_delivery_status_item_list {
    const e2b_webhooks_list_deliveries_delivery_status_item *items;
    size_t count;
};

/* Each struct to and from E2B's JSON. Release `*value` and `*json` with e2b_free. */
E2B_API e2b_status e2b_api_assign_template_tags_request_params_from_json(const char *json,
    size_t size, e2b_api_assign_template_tags_request_params **value, e2b_error *error);
E2B_API e2b_status e2b_api_assign_template_tags_request_params_to_json(
    const e2b_api_assign_template_tags_request_params *value, char **json, e2b_error *error);
E2B_API e2b_status e2b_api_assigned_template_tags_from_json(const char *json, size_t size,
    e2b_api_assigned_template_tags **value, e2b_error *error);
E2B_API e2b_status e2b_api_assigned_template_tags_to_json(
    const e2b_api_assigned_template_tags *value, char **json, e2b_error *error);
E2B_API e2b_status e2b_api_aws_registry_params_from_json(const char *json, size_t size,
    e2b_api_aws_registry_params **value, e2b_error *error);
E2B_API e2b_status e2b_api_aws_registry_params_to_json(const e2b_api_aws_registry_params *value,
    char **json, e2b_error *error);
E2B_API e2b_status e2b_api_build_info_from_json(const char *json, size_t size,
                                                e2b_api_build_info **value, e2b_error *error);
E2B_API e2b_status e2b_api_build_info_to_json(const e2b_api_build_info *value, char **json,
                                              e2b_error *error);
E2B_API e2b_status e2b_api_build_log_entry_from_json(const char *json, size_t size,
    e2b_api_build_log_entry **value, e2b_error *error);
E2B_API e2b_status e2b_api_build_log_entry_to_json(const e2b_api_build_log_entry *value,
    char **json, e2b_error *error);
E2B_API e2b_status e2b_api_build_status_item_from_json(const char *json, size_t size,
    e2b_api_build_status_item **value, e2b_error *error);
E2B_API e2b_status e2b_api_build_status_item_to_json(const e2b_api_build_status_item *value,
    char **json, e2b_error *error);
E2B_API e2b_status e2b_api_build_status_reason_from_json(const char *json, size_t size,
    e2b_api_build_status_reason **value, e2b_error *error);
E2B_API e2b_status e2b_api_build_status_reason_to_json(const e2b_api_build_status_reason *value,
    char **json, e2b_error *error);
E2B_API e2b_status e2b_api_builds_list_response_from_json(const char *json, size_t size,
    e2b_api_builds_list_response **value, e2b_error *error);
E2B_API e2b_status e2b_api_builds_list_response_to_json(const e2b_api_builds_list_response *value,
    char **json, e2b_error *error);
E2B_API e2b_status e2b_api_builds_statuses_response_from_json(const char *json, size_t size,
    e2b_api_builds_statuses_response **value, e2b_error *error);
E2B_API e2b_status e2b_api_builds_statuses_response_to_json(
    const e2b_api_builds_statuses_response *value, char **json, e2b_error *error);
E2B_API e2b_status e2b_api_connect_sandbox_params_from_json(const char *json, size_t size,
    e2b_api_connect_sandbox_params **value, e2b_error *error);
E2B_API e2b_status e2b_api_connect_sandbox_params_to_json(
    const e2b_api_connect_sandbox_params *value, char **json, e2b_error *error);
E2B_API e2b_status e2b_api_connect_sandbox_v2_params_from_json(const char *json, size_t size,
    e2b_api_connect_sandbox_v2_params **value, e2b_error *error);
E2B_API e2b_status e2b_api_connect_sandbox_v2_params_to_json(
    const e2b_api_connect_sandbox_v2_params *value, char **json, e2b_error *error);
E2B_API e2b_status e2b_api_delete_template_tags_request_params_from_json(const char *json,
    size_t size, e2b_api_delete_template_tags_request_params **value, e2b_error *error);
E2B_API e2b_status e2b_api_delete_template_tags_request_params_to_json(
    const e2b_api_delete_template_tags_request_params *value, char **json, e2b_error *error);
E2B_API e2b_status e2b_api_error_from_json(const char *json, size_t size, e2b_api_error **value,
                                           e2b_error *error);
E2B_API e2b_status e2b_api_error_to_json(const e2b_api_error *value, char **json, e2b_error *error);
E2B_API e2b_status e2b_api_from_image_registry_params_from_json(const char *json, size_t size,
    e2b_api_from_image_registry_params **value, e2b_error *error);
E2B_API e2b_status e2b_api_from_image_registry_params_to_json(
    const e2b_api_from_image_registry_params *value, char **json, e2b_error *error);
E2B_API e2b_status e2b_api_gcp_registry_params_from_json(const char *json, size_t size,
    e2b_api_gcp_registry_params **value, e2b_error *error);
E2B_API e2b_status e2b_api_gcp_registry_params_to_json(const e2b_api_gcp_registry_params *value,
    char **json, e2b_error *error);
E2B_API e2b_status e2b_api_general_registry_params_from_json(const char *json, size_t size,
    e2b_api_general_registry_params **value, e2b_error *error);
E2B_API e2b_status e2b_api_general_registry_params_to_json(
    const e2b_api_general_registry_params *value, char **json, e2b_error *error);
E2B_API e2b_status e2b_api_listed_build_from_json(const char *json, size_t size,
    e2b_api_listed_build **value, e2b_error *error);
E2B_API e2b_status e2b_api_listed_build_to_json(const e2b_api_listed_build *value, char **json,
                                                e2b_error *error);
E2B_API e2b_status e2b_api_listed_sandbox_from_json(const char *json, size_t size,
    e2b_api_listed_sandbox **value, e2b_error *error);
E2B_API e2b_status e2b_api_listed_sandbox_to_json(const e2b_api_listed_sandbox *value, char **json,
    e2b_error *error);
E2B_API e2b_status e2b_api_max_team_metric_from_json(const char *json, size_t size,
    e2b_api_max_team_metric **value, e2b_error *error);
E2B_API e2b_status e2b_api_max_team_metric_to_json(const e2b_api_max_team_metric *value,
    char **json, e2b_error *error);
E2B_API e2b_status e2b_api_new_sandbox_params_from_json(const char *json, size_t size,
    e2b_api_new_sandbox_params **value, e2b_error *error);
E2B_API e2b_status e2b_api_new_sandbox_params_to_json(const e2b_api_new_sandbox_params *value,
    char **json, e2b_error *error);
E2B_API e2b_status e2b_api_new_sandbox_v2_params_from_json(const char *json, size_t size,
    e2b_api_new_sandbox_v2_params **value, e2b_error *error);
E2B_API e2b_status e2b_api_new_sandbox_v2_params_to_json(const e2b_api_new_sandbox_v2_params *value,
    char **json, e2b_error *error);
E2B_API e2b_status e2b_api_new_secret_params_from_json(const char *json, size_t size,
    e2b_api_new_secret_params **value, e2b_error *error);
E2B_API e2b_status e2b_api_new_secret_params_to_json(const e2b_api_new_secret_params *value,
    char **json, e2b_error *error);
E2B_API e2b_status e2b_api_new_volume_params_from_json(const char *json, size_t size,
    e2b_api_new_volume_params **value, e2b_error *error);
E2B_API e2b_status e2b_api_new_volume_params_to_json(const e2b_api_new_volume_params *value,
    char **json, e2b_error *error);
E2B_API e2b_status e2b_api_resumed_sandbox_params_from_json(const char *json, size_t size,
    e2b_api_resumed_sandbox_params **value, e2b_error *error);
E2B_API e2b_status e2b_api_resumed_sandbox_params_to_json(
    const e2b_api_resumed_sandbox_params *value, char **json, e2b_error *error);
E2B_API e2b_status e2b_api_sandbox_from_json(const char *json, size_t size, e2b_api_sandbox **value,
                                             e2b_error *error);
E2B_API e2b_status e2b_api_sandbox_to_json(const e2b_api_sandbox *value, char **json,
                                           e2b_error *error);
E2B_API e2b_status e2b_api_sandbox_auto_resume_config_params_from_json(const char *json,
    size_t size, e2b_api_sandbox_auto_resume_config_params **value, e2b_error *error);
E2B_API e2b_status e2b_api_sandbox_auto_resume_config_params_to_json(
    const e2b_api_sandbox_auto_resume_config_params *value, char **json, e2b_error *error);
E2B_API e2b_status e2b_api_sandbox_detail_from_json(const char *json, size_t size,
    e2b_api_sandbox_detail **value, e2b_error *error);
E2B_API e2b_status e2b_api_sandbox_detail_to_json(const e2b_api_sandbox_detail *value, char **json,
    e2b_error *error);
E2B_API e2b_status e2b_api_sandbox_egress_proxy_config_from_json(const char *json, size_t size,
    e2b_api_sandbox_egress_proxy_config **value, e2b_error *error);
E2B_API e2b_status e2b_api_sandbox_egress_proxy_config_to_json(
    const e2b_api_sandbox_egress_proxy_config *value, char **json, e2b_error *error);
E2B_API e2b_status e2b_api_sandbox_egress_proxy_config_params_from_json(const char *json,
    size_t size, e2b_api_sandbox_egress_proxy_config_params **value, e2b_error *error);
E2B_API e2b_status e2b_api_sandbox_egress_proxy_config_params_to_json(
    const e2b_api_sandbox_egress_proxy_config_params *value, char **json, e2b_error *error);
E2B_API e2b_status e2b_api_sandbox_egress_proxy_tls_config_from_json(const char *json, size_t size,
    e2b_api_sandbox_egress_proxy_tls_config **value, e2b_error *error);
E2B_API e2b_status e2b_api_sandbox_egress_proxy_tls_config_to_json(
    const e2b_api_sandbox_egress_proxy_tls_config *value, char **json, e2b_error *error);
E2B_API e2b_status e2b_api_sandbox_egress_proxy_tls_config_params_from_json(const char *json,
    size_t size, e2b_api_sandbox_egress_proxy_tls_config_params **value, e2b_error *error);
E2B_API e2b_status e2b_api_sandbox_egress_proxy_tls_config_params_to_json(
    const e2b_api_sandbox_egress_proxy_tls_config_params *value, char **json, e2b_error *error);
E2B_API e2b_status e2b_api_sandbox_event_from_json(const char *json, size_t size,
    e2b_api_sandbox_event **value, e2b_error *error);
E2B_API e2b_status e2b_api_sandbox_event_to_json(const e2b_api_sandbox_event *value, char **json,
                                                 e2b_error *error);
E2B_API e2b_status e2b_api_sandbox_fork_request_params_from_json(const char *json, size_t size,
    e2b_api_sandbox_fork_request_params **value, e2b_error *error);
E2B_API e2b_status e2b_api_sandbox_fork_request_params_to_json(
    const e2b_api_sandbox_fork_request_params *value, char **json, e2b_error *error);
E2B_API e2b_status e2b_api_sandbox_fork_result_from_json(const char *json, size_t size,
    e2b_api_sandbox_fork_result **value, e2b_error *error);
E2B_API e2b_status e2b_api_sandbox_fork_result_to_json(const e2b_api_sandbox_fork_result *value,
    char **json, e2b_error *error);
E2B_API e2b_status e2b_api_sandbox_iam_params_from_json(const char *json, size_t size,
    e2b_api_sandbox_iam_params **value, e2b_error *error);
E2B_API e2b_status e2b_api_sandbox_iam_params_to_json(const e2b_api_sandbox_iam_params *value,
    char **json, e2b_error *error);
E2B_API e2b_status e2b_api_sandbox_iam_token_params_from_json(const char *json, size_t size,
    e2b_api_sandbox_iam_token_params **value, e2b_error *error);
E2B_API e2b_status e2b_api_sandbox_iam_token_params_to_json(
    const e2b_api_sandbox_iam_token_params *value, char **json, e2b_error *error);
E2B_API e2b_status e2b_api_sandbox_lifecycle_from_json(const char *json, size_t size,
    e2b_api_sandbox_lifecycle **value, e2b_error *error);
E2B_API e2b_status e2b_api_sandbox_lifecycle_to_json(const e2b_api_sandbox_lifecycle *value,
    char **json, e2b_error *error);
E2B_API e2b_status e2b_api_sandbox_log_from_json(const char *json, size_t size,
                                                 e2b_api_sandbox_log **value, e2b_error *error);
E2B_API e2b_status e2b_api_sandbox_log_to_json(const e2b_api_sandbox_log *value, char **json,
                                               e2b_error *error);
E2B_API e2b_status e2b_api_sandbox_log_entry_from_json(const char *json, size_t size,
    e2b_api_sandbox_log_entry **value, e2b_error *error);
E2B_API e2b_status e2b_api_sandbox_log_entry_to_json(const e2b_api_sandbox_log_entry *value,
    char **json, e2b_error *error);
E2B_API e2b_status e2b_api_sandbox_logs_from_json(const char *json, size_t size,
    e2b_api_sandbox_logs **value, e2b_error *error);
E2B_API e2b_status e2b_api_sandbox_logs_to_json(const e2b_api_sandbox_logs *value, char **json,
                                                e2b_error *error);
E2B_API e2b_status e2b_api_sandbox_logs_v2_response_from_json(const char *json, size_t size,
    e2b_api_sandbox_logs_v2_response **value, e2b_error *error);
E2B_API e2b_status e2b_api_sandbox_logs_v2_response_to_json(
    const e2b_api_sandbox_logs_v2_response *value, char **json, e2b_error *error);
E2B_API e2b_status e2b_api_sandbox_metric_from_json(const char *json, size_t size,
    e2b_api_sandbox_metric **value, e2b_error *error);
E2B_API e2b_status e2b_api_sandbox_metric_to_json(const e2b_api_sandbox_metric *value, char **json,
    e2b_error *error);
E2B_API e2b_status e2b_api_sandbox_network_config_from_json(const char *json, size_t size,
    e2b_api_sandbox_network_config **value, e2b_error *error);
E2B_API e2b_status e2b_api_sandbox_network_config_to_json(
    const e2b_api_sandbox_network_config *value, char **json, e2b_error *error);
E2B_API e2b_status e2b_api_sandbox_network_config_params_from_json(const char *json, size_t size,
    e2b_api_sandbox_network_config_params **value, e2b_error *error);
E2B_API e2b_status e2b_api_sandbox_network_config_params_to_json(
    const e2b_api_sandbox_network_config_params *value, char **json, e2b_error *error);
E2B_API e2b_status e2b_api_sandbox_network_rule_from_json(const char *json, size_t size,
    e2b_api_sandbox_network_rule **value, e2b_error *error);
E2B_API e2b_status e2b_api_sandbox_network_rule_to_json(const e2b_api_sandbox_network_rule *value,
    char **json, e2b_error *error);
E2B_API e2b_status e2b_api_sandbox_network_rule_params_from_json(const char *json, size_t size,
    e2b_api_sandbox_network_rule_params **value, e2b_error *error);
E2B_API e2b_status e2b_api_sandbox_network_rule_params_to_json(
    const e2b_api_sandbox_network_rule_params *value, char **json, e2b_error *error);
E2B_API e2b_status e2b_api_sandbox_network_transform_from_json(const char *json, size_t size,
    e2b_api_sandbox_network_transform **value, e2b_error *error);
E2B_API e2b_status e2b_api_sandbox_network_transform_to_json(
    const e2b_api_sandbox_network_transform *value, char **json, e2b_error *error);
E2B_API e2b_status e2b_api_sandbox_network_transform_params_from_json(const char *json, size_t size,
    e2b_api_sandbox_network_transform_params **value, e2b_error *error);
E2B_API e2b_status e2b_api_sandbox_network_transform_params_to_json(
    const e2b_api_sandbox_network_transform_params *value, char **json, e2b_error *error);
E2B_API e2b_status e2b_api_sandbox_network_update_config_params_from_json(const char *json,
    size_t size, e2b_api_sandbox_network_update_config_params **value, e2b_error *error);
E2B_API e2b_status e2b_api_sandbox_network_update_config_params_to_json(
    const e2b_api_sandbox_network_update_config_params *value, char **json, e2b_error *error);
E2B_API e2b_status e2b_api_sandbox_pause_request_params_from_json(const char *json, size_t size,
    e2b_api_sandbox_pause_request_params **value, e2b_error *error);
E2B_API e2b_status e2b_api_sandbox_pause_request_params_to_json(
    const e2b_api_sandbox_pause_request_params *value, char **json, e2b_error *error);
E2B_API e2b_status e2b_api_sandbox_refresh_request_params_from_json(const char *json, size_t size,
    e2b_api_sandbox_refresh_request_params **value, e2b_error *error);
E2B_API e2b_status e2b_api_sandbox_refresh_request_params_to_json(
    const e2b_api_sandbox_refresh_request_params *value, char **json, e2b_error *error);
E2B_API e2b_status e2b_api_sandbox_snapshot_request_params_from_json(const char *json, size_t size,
    e2b_api_sandbox_snapshot_request_params **value, e2b_error *error);
E2B_API e2b_status e2b_api_sandbox_snapshot_request_params_to_json(
    const e2b_api_sandbox_snapshot_request_params *value, char **json, e2b_error *error);
E2B_API e2b_status e2b_api_sandbox_timeout_request_params_from_json(const char *json, size_t size,
    e2b_api_sandbox_timeout_request_params **value, e2b_error *error);
E2B_API e2b_status e2b_api_sandbox_timeout_request_params_to_json(
    const e2b_api_sandbox_timeout_request_params *value, char **json, e2b_error *error);
E2B_API e2b_status e2b_api_sandbox_volume_mount_from_json(const char *json, size_t size,
    e2b_api_sandbox_volume_mount **value, e2b_error *error);
E2B_API e2b_status e2b_api_sandbox_volume_mount_to_json(const e2b_api_sandbox_volume_mount *value,
    char **json, e2b_error *error);
E2B_API e2b_status e2b_api_sandbox_volume_mount_params_from_json(const char *json, size_t size,
    e2b_api_sandbox_volume_mount_params **value, e2b_error *error);
E2B_API e2b_status e2b_api_sandbox_volume_mount_params_to_json(
    const e2b_api_sandbox_volume_mount_params *value, char **json, e2b_error *error);
E2B_API e2b_status e2b_api_sandboxes_with_metrics_from_json(const char *json, size_t size,
    e2b_api_sandboxes_with_metrics **value, e2b_error *error);
E2B_API e2b_status e2b_api_sandboxes_with_metrics_to_json(
    const e2b_api_sandboxes_with_metrics *value, char **json, e2b_error *error);
E2B_API e2b_status e2b_api_secret_from_json(const char *json, size_t size, e2b_api_secret **value,
                                            e2b_error *error);
E2B_API e2b_status e2b_api_secret_to_json(const e2b_api_secret *value, char **json,
                                          e2b_error *error);
E2B_API e2b_status e2b_api_secret_update_params_from_json(const char *json, size_t size,
    e2b_api_secret_update_params **value, e2b_error *error);
E2B_API e2b_status e2b_api_secret_update_params_to_json(const e2b_api_secret_update_params *value,
    char **json, e2b_error *error);
E2B_API e2b_status e2b_api_snapshot_info_from_json(const char *json, size_t size,
    e2b_api_snapshot_info **value, e2b_error *error);
E2B_API e2b_status e2b_api_snapshot_info_to_json(const e2b_api_snapshot_info *value, char **json,
                                                 e2b_error *error);
E2B_API e2b_status e2b_api_team_metric_from_json(const char *json, size_t size,
                                                 e2b_api_team_metric **value, e2b_error *error);
E2B_API e2b_status e2b_api_team_metric_to_json(const e2b_api_team_metric *value, char **json,
                                               e2b_error *error);
E2B_API e2b_status e2b_api_team_user_from_json(const char *json, size_t size,
                                               e2b_api_team_user **value, e2b_error *error);
E2B_API e2b_status e2b_api_team_user_to_json(const e2b_api_team_user *value, char **json,
                                             e2b_error *error);
E2B_API e2b_status e2b_api_template_from_json(const char *json, size_t size,
                                              e2b_api_template **value, e2b_error *error);
E2B_API e2b_status e2b_api_template_to_json(const e2b_api_template *value, char **json,
                                            e2b_error *error);
E2B_API e2b_status e2b_api_template_alias_response_from_json(const char *json, size_t size,
    e2b_api_template_alias_response **value, e2b_error *error);
E2B_API e2b_status e2b_api_template_alias_response_to_json(
    const e2b_api_template_alias_response *value, char **json, e2b_error *error);
E2B_API e2b_status e2b_api_template_build_from_json(const char *json, size_t size,
    e2b_api_template_build **value, e2b_error *error);
E2B_API e2b_status e2b_api_template_build_to_json(const e2b_api_template_build *value, char **json,
    e2b_error *error);
E2B_API e2b_status e2b_api_template_build_file_upload_from_json(const char *json, size_t size,
    e2b_api_template_build_file_upload **value, e2b_error *error);
E2B_API e2b_status e2b_api_template_build_file_upload_to_json(
    const e2b_api_template_build_file_upload *value, char **json, e2b_error *error);
E2B_API e2b_status e2b_api_template_build_info_from_json(const char *json, size_t size,
    e2b_api_template_build_info **value, e2b_error *error);
E2B_API e2b_status e2b_api_template_build_info_to_json(const e2b_api_template_build_info *value,
    char **json, e2b_error *error);
E2B_API e2b_status e2b_api_template_build_logs_response_from_json(const char *json, size_t size,
    e2b_api_template_build_logs_response **value, e2b_error *error);
E2B_API e2b_status e2b_api_template_build_logs_response_to_json(
    const e2b_api_template_build_logs_response *value, char **json, e2b_error *error);
E2B_API e2b_status e2b_api_template_build_request_v3_params_from_json(const char *json, size_t size,
    e2b_api_template_build_request_v3_params **value, e2b_error *error);
E2B_API e2b_status e2b_api_template_build_request_v3_params_to_json(
    const e2b_api_template_build_request_v3_params *value, char **json, e2b_error *error);
E2B_API e2b_status e2b_api_template_build_start_v2_params_from_json(const char *json, size_t size,
    e2b_api_template_build_start_v2_params **value, e2b_error *error);
E2B_API e2b_status e2b_api_template_build_start_v2_params_to_json(
    const e2b_api_template_build_start_v2_params *value, char **json, e2b_error *error);
E2B_API e2b_status e2b_api_template_build_with_tags_from_json(const char *json, size_t size,
    e2b_api_template_build_with_tags **value, e2b_error *error);
E2B_API e2b_status e2b_api_template_build_with_tags_to_json(
    const e2b_api_template_build_with_tags *value, char **json, e2b_error *error);
E2B_API e2b_status e2b_api_template_request_response_v3_from_json(const char *json, size_t size,
    e2b_api_template_request_response_v3 **value, e2b_error *error);
E2B_API e2b_status e2b_api_template_request_response_v3_to_json(
    const e2b_api_template_request_response_v3 *value, char **json, e2b_error *error);
E2B_API e2b_status e2b_api_template_search_response_from_json(const char *json, size_t size,
    e2b_api_template_search_response **value, e2b_error *error);
E2B_API e2b_status e2b_api_template_search_response_to_json(
    const e2b_api_template_search_response *value, char **json, e2b_error *error);
E2B_API e2b_status e2b_api_template_step_params_from_json(const char *json, size_t size,
    e2b_api_template_step_params **value, e2b_error *error);
E2B_API e2b_status e2b_api_template_step_params_to_json(const e2b_api_template_step_params *value,
    char **json, e2b_error *error);
E2B_API e2b_status e2b_api_template_tag_from_json(const char *json, size_t size,
    e2b_api_template_tag **value, e2b_error *error);
E2B_API e2b_status e2b_api_template_tag_to_json(const e2b_api_template_tag *value, char **json,
                                                e2b_error *error);
E2B_API e2b_status e2b_api_template_tag_assignment_from_json(const char *json, size_t size,
    e2b_api_template_tag_assignment **value, e2b_error *error);
E2B_API e2b_status e2b_api_template_tag_assignment_to_json(
    const e2b_api_template_tag_assignment *value, char **json, e2b_error *error);
E2B_API e2b_status e2b_api_template_tag_assignments_response_from_json(const char *json,
    size_t size, e2b_api_template_tag_assignments_response **value, e2b_error *error);
E2B_API e2b_status e2b_api_template_tag_assignments_response_to_json(
    const e2b_api_template_tag_assignments_response *value, char **json, e2b_error *error);
E2B_API e2b_status e2b_api_template_tag_exists_response_from_json(const char *json, size_t size,
    e2b_api_template_tag_exists_response **value, e2b_error *error);
E2B_API e2b_status e2b_api_template_tag_exists_response_to_json(
    const e2b_api_template_tag_exists_response *value, char **json, e2b_error *error);
E2B_API e2b_status e2b_api_template_tag_group_from_json(const char *json, size_t size,
    e2b_api_template_tag_group **value, e2b_error *error);
E2B_API e2b_status e2b_api_template_tag_group_to_json(const e2b_api_template_tag_group *value,
    char **json, e2b_error *error);
E2B_API e2b_status e2b_api_template_tag_groups_response_from_json(const char *json, size_t size,
    e2b_api_template_tag_groups_response **value, e2b_error *error);
E2B_API e2b_status e2b_api_template_tag_groups_response_to_json(
    const e2b_api_template_tag_groups_response *value, char **json, e2b_error *error);
E2B_API e2b_status e2b_api_template_tags_count_response_from_json(const char *json, size_t size,
    e2b_api_template_tags_count_response **value, e2b_error *error);
E2B_API e2b_status e2b_api_template_tags_count_response_to_json(
    const e2b_api_template_tags_count_response *value, char **json, e2b_error *error);
E2B_API e2b_status e2b_api_template_update_request_params_from_json(const char *json, size_t size,
    e2b_api_template_update_request_params **value, e2b_error *error);
E2B_API e2b_status e2b_api_template_update_request_params_to_json(
    const e2b_api_template_update_request_params *value, char **json, e2b_error *error);
E2B_API e2b_status e2b_api_template_update_response_from_json(const char *json, size_t size,
    e2b_api_template_update_response **value, e2b_error *error);
E2B_API e2b_status e2b_api_template_update_response_to_json(
    const e2b_api_template_update_response *value, char **json, e2b_error *error);
E2B_API e2b_status e2b_api_template_v2_from_json(const char *json, size_t size,
                                                 e2b_api_template_v2 **value, e2b_error *error);
E2B_API e2b_status e2b_api_template_v2_to_json(const e2b_api_template_v2 *value, char **json,
                                               e2b_error *error);
E2B_API e2b_status e2b_api_template_with_builds_from_json(const char *json, size_t size,
    e2b_api_template_with_builds **value, e2b_error *error);
E2B_API e2b_status e2b_api_template_with_builds_to_json(const e2b_api_template_with_builds *value,
    char **json, e2b_error *error);
E2B_API e2b_status e2b_api_volume_from_json(const char *json, size_t size, e2b_api_volume **value,
                                            e2b_error *error);
E2B_API e2b_status e2b_api_volume_to_json(const e2b_api_volume *value, char **json,
                                          e2b_error *error);
E2B_API e2b_status e2b_api_volume_and_token_from_json(const char *json, size_t size,
    e2b_api_volume_and_token **value, e2b_error *error);
E2B_API e2b_status e2b_api_volume_and_token_to_json(const e2b_api_volume_and_token *value,
    char **json, e2b_error *error);
E2B_API e2b_status e2b_api_webhook_configuration_params_from_json(const char *json, size_t size,
    e2b_api_webhook_configuration_params **value, e2b_error *error);
E2B_API e2b_status e2b_api_webhook_configuration_params_to_json(
    const e2b_api_webhook_configuration_params *value, char **json, e2b_error *error);
E2B_API e2b_status e2b_api_webhook_create_params_from_json(const char *json, size_t size,
    e2b_api_webhook_create_params **value, e2b_error *error);
E2B_API e2b_status e2b_api_webhook_create_params_to_json(const e2b_api_webhook_create_params *value,
    char **json, e2b_error *error);
E2B_API e2b_status e2b_api_webhook_creation_from_json(const char *json, size_t size,
    e2b_api_webhook_creation **value, e2b_error *error);
E2B_API e2b_status e2b_api_webhook_creation_to_json(const e2b_api_webhook_creation *value,
    char **json, e2b_error *error);
E2B_API e2b_status e2b_api_webhook_deliveries_list_payload_from_json(const char *json, size_t size,
    e2b_api_webhook_deliveries_list_payload **value, e2b_error *error);
E2B_API e2b_status e2b_api_webhook_deliveries_list_payload_to_json(
    const e2b_api_webhook_deliveries_list_payload *value, char **json, e2b_error *error);
E2B_API e2b_status e2b_api_webhook_delivery_from_json(const char *json, size_t size,
    e2b_api_webhook_delivery **value, e2b_error *error);
E2B_API e2b_status e2b_api_webhook_delivery_to_json(const e2b_api_webhook_delivery *value,
    char **json, e2b_error *error);
E2B_API e2b_status e2b_api_webhook_delivery_duration_stats_from_json(const char *json, size_t size,
    e2b_api_webhook_delivery_duration_stats **value, e2b_error *error);
E2B_API e2b_status e2b_api_webhook_delivery_duration_stats_to_json(
    const e2b_api_webhook_delivery_duration_stats *value, char **json, e2b_error *error);
E2B_API e2b_status e2b_api_webhook_delivery_group_from_json(const char *json, size_t size,
    e2b_api_webhook_delivery_group **value, e2b_error *error);
E2B_API e2b_status e2b_api_webhook_delivery_group_to_json(
    const e2b_api_webhook_delivery_group *value, char **json, e2b_error *error);
E2B_API e2b_status e2b_api_webhook_delivery_stats_from_json(const char *json, size_t size,
    e2b_api_webhook_delivery_stats **value, e2b_error *error);
E2B_API e2b_status e2b_api_webhook_delivery_stats_to_json(
    const e2b_api_webhook_delivery_stats *value, char **json, e2b_error *error);
E2B_API e2b_status e2b_api_webhook_delivery_stats_bucket_from_json(const char *json, size_t size,
    e2b_api_webhook_delivery_stats_bucket **value, e2b_error *error);
E2B_API e2b_status e2b_api_webhook_delivery_stats_bucket_to_json(
    const e2b_api_webhook_delivery_stats_bucket *value, char **json, e2b_error *error);
E2B_API e2b_status e2b_api_webhook_detail_from_json(const char *json, size_t size,
    e2b_api_webhook_detail **value, e2b_error *error);
E2B_API e2b_status e2b_api_webhook_detail_to_json(const e2b_api_webhook_detail *value, char **json,
    e2b_error *error);

E2B_END_DECLS

#endif
