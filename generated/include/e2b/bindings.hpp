/* Generated from spec/ by codegen/. Do not edit: run ./dev regen. */
/* The generated bindings for C++: e2b_secrets_list is e2b::secrets_list. They are apart from
 * <e2b/e2b.hpp> so that only a program that needs them spends the time to compile them. */
#ifndef E2B_BINDINGS_HPP
#define E2B_BINDINGS_HPP

#include <e2b/e2b.hpp>

/* What stands for a deprecated name has to use it. */
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"

namespace e2b {

struct ApiAssignTemplateTagsRequestParams;
struct ApiAssignedTemplateTags;
struct ApiBuildInfo;
struct ApiBuildStatusItem;
struct ApiBuildStatusReason;
struct ApiListedBuild;
struct ApiBuildsListResponse;
struct ApiBuildsStatusesResponse;
struct ApiConnectSandboxParams;
struct ApiDeleteTemplateTagsRequestParams;
struct ApiError;
struct ApiMaxTeamMetric;
struct ApiNewSandboxParams;
struct ApiNewSecretParams;
struct ApiNewVolumeParams;
struct ApiResumedSandboxParams;
struct ApiSandbox;
struct ApiSandboxEvent;
struct ApiSandboxForkResult;
struct ApiSandboxLog;
struct ApiSandboxLogs;
struct ApiSandboxLogsV2Response;
struct ApiSandboxRefreshRequestParams;
struct ApiSandboxTimeoutRequestParams;
struct ApiSandboxesWithMetrics;
struct ApiSecretUpdateParams;
struct ApiTeamMetric;
struct ApiTeamUser;
struct ApiTemplate;
struct ApiTemplateAliasResponse;
struct ApiTemplateBuild;
struct ApiTemplateBuildFileUpload;
struct ApiTemplateBuildInfo;
struct ApiTemplateBuildLogsResponse;
struct ApiTemplateBuildRequestV3Params;
struct ApiTemplateStepParams;
struct ApiTemplateBuildStartV2Params;
struct ApiTemplateBuildWithTags;
struct ApiTemplateSearchResponse;
struct ApiTemplateTagAssignment;
struct ApiTemplateTagAssignmentsResponse;
struct ApiTemplateTagExistsResponse;
struct ApiTemplateTagGroup;
struct ApiTemplateTagGroupsResponse;
struct ApiTemplateTagsCountResponse;
struct ApiTemplateUpdateRequestParams;
struct ApiTemplateUpdateResponse;
struct ApiTemplateV2;
struct ApiTemplateWithBuilds;
struct ApiWebhookConfigurationParams;
struct ApiWebhookCreateParams;
struct ApiWebhookCreation;
struct ApiWebhookDelivery;
struct ApiWebhookDeliveryGroup;
struct ApiWebhookDeliveriesListPayload;
struct ApiWebhookDeliveryDurationStats;
struct ApiWebhookDeliveryStatsBucket;
struct ApiWebhookDeliveryStats;
struct ApiWebhookDetail;
struct EnvdComposeRequestParams;
struct EnvdOomKill;
struct EnvdResourceUsage;
struct FilesystemCreateWatcherRequestParams;
struct FilesystemCreateWatcherResponse;
struct FilesystemGetWatcherEventsRequestParams;
struct FilesystemGetWatcherEventsResponse;
struct FilesystemListDirRequestParams;
struct FilesystemListDirResponse;
struct FilesystemMakeDirRequestParams;
struct FilesystemMakeDirResponse;
struct FilesystemMoveRequestParams;
struct FilesystemMoveResponse;
struct FilesystemRemoveRequestParams;
struct FilesystemRemoveResponse;
struct FilesystemRemoveWatcherRequestParams;
struct FilesystemRemoveWatcherResponse;
struct FilesystemStatRequestParams;
struct FilesystemStatResponse;
struct FilesystemWatchDirRequestParams;
struct FilesystemWatchDirResponseStartEvent;
struct FilesystemWatchDirResponseKeepAlive;
struct FilesystemWatchDirResponse;
struct InterpreterEndOfExecution;
struct InterpreterExecutionCount;
struct InterpreterOutput;
struct InterpreterKeepAlive;
struct InterpreterEvent;
struct InterpreterExecuteRequestParams;
struct ProcessSelectorParams;
struct ProcessCloseStdinRequestParams;
struct ProcessCloseStdinResponse;
struct ProcessConfigParams;
struct ProcessConnectRequestParams;
struct ProcessEventStartEvent;
struct ProcessEventDataEvent;
struct ProcessEventEndEvent;
struct ProcessEventKeepAlive;
struct ProcessEvent;
struct ProcessConnectResponse;
struct ProcessInputParams;
struct ProcessListRequestParams;
struct ProcessListResponse;
struct ProcessPtySizeParams;
struct ProcessPtyParams;
struct ProcessSendInputRequestParams;
struct ProcessSendInputResponse;
struct ProcessSendSignalRequestParams;
struct ProcessSendSignalResponse;
struct ProcessStartRequestParams;
struct ProcessStartResponse;
struct ProcessStreamInputRequestDataEventParams;
struct ProcessStreamInputRequestKeepAliveParams;
struct ProcessStreamInputRequestStartEventParams;
struct ProcessStreamInputRequestParams;
struct ProcessStreamInputResponse;
struct ProcessUpdateRequestParams;
struct ProcessUpdateResponse;
struct VolumeContentUpdateMetadataBodyParams;
struct ApiHealthRequest;
struct ApiHealthResult;
struct BuildsGetRequest;
struct BuildsGetResult;
struct BuildsListRequest;
struct BuildsListResult;
struct BuildsListStatusesRequest;
struct BuildsListStatusesResult;
struct EnvdGetEnvironmentVariablesRequest;
struct EnvdGetEnvironmentVariablesResult;
struct EnvdHealthRequest;
struct EnvdHealthResult;
struct EnvdMetricsRequest;
struct EnvdMetricsResult;
struct EventsListRequest;
struct EventsListResult;
struct EventsListBySandboxRequest;
struct EventsListBySandboxResult;
struct FilesComposeRequest;
struct FilesComposeResult;
struct FilesDownloadRequest;
struct FilesDownloadResult;
struct FilesUploadRequest;
struct FilesUploadResult;
struct FilesystemCreateDirRequest;
struct FilesystemCreateDirResult;
struct FilesystemCreateWatcherRequest;
struct FilesystemCreateWatcherResult;
struct FilesystemGetWatcherEventsRequest;
struct FilesystemGetWatcherEventsResult;
struct FilesystemListDirRequest;
struct FilesystemListDirResult;
struct FilesystemMoveRequest;
struct FilesystemMoveResult;
struct FilesystemRemoveRequest;
struct FilesystemRemoveResult;
struct FilesystemRemoveWatcherRequest;
struct FilesystemRemoveWatcherResult;
struct FilesystemStatRequest;
struct FilesystemStatResult;
struct FilesystemWatchDirRequest;
struct FilesystemWatchDirResult;
struct InterpreterCreateContextRequest;
struct InterpreterCreateContextResult;
struct InterpreterExecuteRequest;
struct InterpreterExecuteResult;
struct InterpreterHealthRequest;
struct InterpreterHealthResult;
struct InterpreterListContextsRequest;
struct InterpreterListContextsResult;
struct InterpreterRemoveContextRequest;
struct InterpreterRemoveContextResult;
struct InterpreterRestartContextRequest;
struct InterpreterRestartContextResult;
struct ProcessCloseStdinRequest;
struct ProcessCloseStdinResult;
struct ProcessConnectRequest;
struct ProcessConnectResult;
struct ProcessListRequest;
struct ProcessListResult;
struct ProcessSendInputRequest;
struct ProcessSendInputResult;
struct ProcessSendSignalRequest;
struct ProcessSendSignalResult;
struct ProcessStartRequest;
struct ProcessStartResult;
struct ProcessStreamInputRequest;
struct ProcessStreamInputResult;
struct ProcessUpdateRequest;
struct ProcessUpdateResult;
struct SandboxesConnectRequest;
struct SandboxesConnectResult;
struct SandboxesConnectV1Request;
struct SandboxesConnectV1Result;
struct SandboxesCreateResult;
struct SandboxesCreateSnapshotRequest;
struct SandboxesCreateSnapshotResult;
struct SandboxesCreateV1Request;
struct SandboxesCreateV1Result;
struct SandboxesForkRequest;
struct SandboxesForkResult;
struct SandboxesGetRequest;
struct SandboxesGetResult;
struct SandboxesGetLogsResult;
struct SandboxesGetLogsV1Request;
struct SandboxesGetLogsV1Result;
struct SandboxesGetMetricsResult;
struct SandboxesKillRequest;
struct SandboxesKillResult;
struct SandboxesListResult;
struct SandboxesListMetricsRequest;
struct SandboxesListMetricsResult;
struct SandboxesListSnapshotsResult;
struct SandboxesListV1Request;
struct SandboxesListV1Result;
struct SandboxesPauseRequest;
struct SandboxesPauseResult;
struct SandboxesRefreshRequest;
struct SandboxesRefreshResult;
struct SandboxesResumeRequest;
struct SandboxesResumeResult;
struct SandboxesSetTimeoutRequest;
struct SandboxesSetTimeoutResult;
struct SandboxesUpdateNetworkRequest;
struct SandboxesUpdateNetworkResult;
struct SecretsCreateRequest;
struct SecretsCreateResult;
struct SecretsDeleteRequest;
struct SecretsDeleteResult;
struct SecretsGetRequest;
struct SecretsGetResult;
struct SecretsListRequest;
struct SecretsListResult;
struct SecretsUpdateRequest;
struct SecretsUpdateResult;
struct TagsAssignRequest;
struct TagsAssignResult;
struct TagsCountRequest;
struct TagsCountResult;
struct TagsDeleteRequest;
struct TagsDeleteResult;
struct TagsExistsRequest;
struct TagsExistsResult;
struct TagsListRequest;
struct TagsListResult;
struct TagsListAssignmentsRequest;
struct TagsListAssignmentsResult;
struct TagsListGroupsRequest;
struct TagsListGroupsResult;
struct TeamsGetMaxMetricsRequest;
struct TeamsGetMaxMetricsResult;
struct TeamsGetMetricsRequest;
struct TeamsGetMetricsResult;
struct TemplatesCreateRequest;
struct TemplatesCreateResult;
struct TemplatesDeleteRequest;
struct TemplatesDeleteResult;
struct TemplatesGetRequest;
struct TemplatesGetResult;
struct TemplatesGetBuildLogsRequest;
struct TemplatesGetBuildLogsResult;
struct TemplatesGetBuildStatusRequest;
struct TemplatesGetBuildStatusResult;
struct TemplatesGetBuildUploadLinkRequest;
struct TemplatesGetBuildUploadLinkResult;
struct TemplatesGetByAliasRequest;
struct TemplatesGetByAliasResult;
struct TemplatesGetV2Request;
struct TemplatesGetV2Result;
struct TemplatesListRequest;
struct TemplatesListResult;
struct TemplatesListBuildsRequest;
struct TemplatesListBuildsResult;
struct TemplatesListDefaultRequest;
struct TemplatesListDefaultResult;
struct TemplatesListV1Request;
struct TemplatesListV1Result;
struct TemplatesSearchRequest;
struct TemplatesSearchResult;
struct TemplatesStartBuildRequest;
struct TemplatesStartBuildResult;
struct TemplatesUpdateRequest;
struct TemplatesUpdateResult;
struct TemplatesUpdateV1Request;
struct TemplatesUpdateV1Result;
struct VolumeAccess;
struct VolumeContentCreateDirRequest;
struct VolumeContentCreateDirResult;
struct VolumeContentListDirRequest;
struct VolumeContentListDirResult;
struct VolumeContentReadFileRequest;
struct VolumeContentReadFileResult;
struct VolumeContentRemoveRequest;
struct VolumeContentRemoveResult;
struct VolumeContentStatRequest;
struct VolumeContentStatResult;
struct VolumeContentUpdateMetadataRequest;
struct VolumeContentUpdateMetadataResult;
struct VolumeContentWriteFileRequest;
struct VolumeContentWriteFileResult;
struct VolumesCreateRequest;
struct VolumesCreateResult;
struct VolumesDeleteRequest;
struct VolumesDeleteResult;
struct VolumesGetRequest;
struct VolumesGetResult;
struct VolumesListRequest;
struct VolumesListResult;
struct WebhooksCreateRequest;
struct WebhooksCreateResult;
struct WebhooksDeleteRequest;
struct WebhooksDeleteResult;
struct WebhooksGetRequest;
struct WebhooksGetResult;
struct WebhooksGetStatsRequest;
struct WebhooksGetStatsResult;
struct WebhooksListRequest;
struct WebhooksListResult;
struct WebhooksListDeliveriesRequest;
struct WebhooksListDeliveriesResult;
struct WebhooksUpdateRequest;
struct WebhooksUpdateResult;

struct ApiAssignTemplateTagsRequestParams {
    std::optional<std::string> target{};
    List<std::string> tags{};
};

struct ApiAssignedTemplateTags {
    std::vector<std::string> tags;
    std::string build_id;
    bool has_tags{};
    bool has_build_id{};
};

struct ApiBuildInfo {
    std::vector<std::string> names;
    e2b_time created_at{};
    e2b_time finished_at{};
    e2b_api_build_status status{};
    std::string status_text;
    std::string status_message;
    bool has_names{};
    bool names_is_null{};
    bool has_created_at{};
    bool has_finished_at{};
    bool finished_at_is_null{};
    bool has_status{};
    bool has_status_message{};
    bool status_message_is_null{};
};

struct ApiBuildStatusItem {
    std::string id;
    e2b_api_build_status status{};
    std::string status_text;
    e2b_time finished_at{};
    std::string status_message;
    bool has_id{};
    bool has_status{};
    bool has_finished_at{};
    bool finished_at_is_null{};
    bool has_status_message{};
    bool status_message_is_null{};
};

struct ApiBuildStatusReason {
    std::string message;
    std::string step;
    std::vector<ApiBuildLogEntry> log_entries;
    bool has_message{};
    bool has_step{};
    bool has_log_entries{};
};

struct ApiListedBuild {
    std::string id;
    std::string template_;
    std::string template_id;
    e2b_api_build_status status{};
    std::string status_text;
    std::string status_message;
    e2b_time created_at{};
    e2b_time finished_at{};
    int64_t cpu_count{};
    int64_t memory_mb{};
    int64_t disk_size_mb{};
    std::string envd_version;
    bool has_id{};
    bool has_template{};
    bool has_template_id{};
    bool has_status{};
    bool has_status_message{};
    bool status_message_is_null{};
    bool has_created_at{};
    bool has_finished_at{};
    bool finished_at_is_null{};
    bool has_cpu_count{};
    bool has_memory_mb{};
    bool has_disk_size_mb{};
    bool disk_size_mb_is_null{};
    bool has_envd_version{};
    bool envd_version_is_null{};
};

struct ApiBuildsListResponse {
    std::vector<ApiListedBuild> data;
    std::string next_cursor;
    bool has_data{};
    bool has_next_cursor{};
    bool next_cursor_is_null{};
};

struct ApiBuildsStatusesResponse {
    std::vector<ApiBuildStatusItem> build_statuses;
    bool has_build_statuses{};
};

struct ApiConnectSandboxParams {
    std::optional<int32_t> timeout{};
    std::optional<bool> memory{};
};

struct ApiDeleteTemplateTagsRequestParams {
    std::optional<std::string> name{};
    List<std::string> tags{};
};

struct ApiError {
    int32_t code{};
    std::string error_code;
    std::string message;
    bool has_code{};
    bool has_error_code{};
    bool has_message{};
};

struct ApiMaxTeamMetric {
    e2b_time timestamp{};
    int64_t timestamp_unix{};
    double value{};
    bool has_timestamp{};
    bool has_timestamp_unix{};
    bool has_value{};
};

struct ApiNewSandboxParams {
    std::optional<std::string> template_id{};
    std::optional<int32_t> timeout{};
    std::optional<bool> auto_pause{};
    std::optional<bool> auto_pause_memory{};
    Box<ApiSandboxAutoResumeConfigParams> auto_resume{};
    std::optional<bool> secure{};
    std::optional<bool> allow_internet_access{};
    Box<ApiSandboxNetworkConfigParams> network{};
    Map<std::string> metadata{};
    Map<std::string> env_vars{};
    std::optional<std::string> mcp{};
    Box<ApiSandboxIamParams> iam{};
    List<ApiSandboxVolumeMountParams> volume_mounts{};
    std::optional<int32_t> cpu_count{};
    std::optional<int32_t> memory_mb{};
    bool mcp_is_null{};
};

struct ApiNewSecretParams {
    std::optional<std::string> name{};
    std::optional<std::string> value{};
    Map<std::string> metadata{};
};

struct ApiNewVolumeParams {
    std::optional<std::string> name{};
};

struct ApiResumedSandboxParams {
    std::optional<int32_t> timeout{};
    std::optional<bool> auto_pause{};
    std::optional<bool> memory{};
    std::optional<int32_t> cpu_count{};
    std::optional<int32_t> memory_mb{};
};

struct ApiSandbox {
    std::string template_id;
    std::string sandbox_id;
    std::string alias;
    std::string client_id;
    std::string envd_version;
    std::string envd_access_token;
    std::string traffic_access_token;
    std::string domain;
    int32_t cpu_count{};
    int32_t memory_mb{};
    bool has_template_id{};
    bool has_sandbox_id{};
    bool has_alias{};
    bool has_client_id{};
    bool has_envd_version{};
    bool has_envd_access_token{};
    bool has_traffic_access_token{};
    bool traffic_access_token_is_null{};
    bool has_domain{};
    bool domain_is_null{};
    bool has_cpu_count{};
    bool has_memory_mb{};
};

struct ApiSandboxEvent {
    std::string id;
    std::string version;
    std::string type;
    std::string event_category;
    std::string event_label;
    std::string event_data;
    e2b_time timestamp{};
    std::string sandbox_id;
    std::string sandbox_execution_id;
    std::string sandbox_template_id;
    std::string sandbox_build_id;
    std::string sandbox_team_id;
    bool has_id{};
    bool has_version{};
    bool has_type{};
    bool has_event_category{};
    bool has_event_label{};
    bool has_event_data{};
    bool event_data_is_null{};
    bool has_timestamp{};
    bool has_sandbox_id{};
    bool has_sandbox_execution_id{};
    bool has_sandbox_template_id{};
    bool has_sandbox_build_id{};
    bool has_sandbox_team_id{};
};

struct ApiSandboxForkResult {
    ApiSandbox sandbox{};
    ApiError error{};
    bool has_sandbox{};
    bool has_error{};
};

struct ApiSandboxLog {
    e2b_time timestamp{};
    std::string line;
    bool has_timestamp{};
    bool has_line{};
};

struct ApiSandboxLogs {
    std::vector<ApiSandboxLog> logs;
    std::vector<ApiSandboxLogEntry> log_entries;
    bool has_logs{};
    bool has_log_entries{};
};

struct ApiSandboxLogsV2Response {
    std::vector<ApiSandboxLogEntry> logs;
    bool has_logs{};
};

struct ApiSandboxRefreshRequestParams {
    std::optional<int64_t> duration{};
};

struct ApiSandboxTimeoutRequestParams {
    std::optional<int32_t> timeout{};
};

struct ApiSandboxesWithMetrics {
    std::map<std::string, ApiSandboxMetric> sandboxes;
    bool has_sandboxes{};
};

struct ApiSecretUpdateParams {
    std::optional<std::string> value{};
    Map<std::string> metadata{};
};

struct ApiTeamMetric {
    e2b_time timestamp{};
    int64_t timestamp_unix{};
    int32_t concurrent_sandboxes{};
    double sandbox_start_rate{};
    bool has_timestamp{};
    bool has_timestamp_unix{};
    bool has_concurrent_sandboxes{};
    bool has_sandbox_start_rate{};
};

struct ApiTeamUser {
    std::string id;
    std::string email;
    bool has_id{};
    bool has_email{};
    bool email_is_null{};
};

struct ApiTemplate {
    std::string template_id;
    std::string build_id;
    int32_t cpu_count{};
    int32_t memory_mb{};
    int32_t disk_size_mb{};
    bool public_{};
    std::vector<std::string> aliases;
    std::vector<std::string> names;
    e2b_time created_at{};
    e2b_time updated_at{};
    ApiTeamUser created_by{};
    e2b_time last_spawned_at{};
    int64_t spawn_count{};
    int32_t build_count{};
    std::string envd_version;
    e2b_api_template_build_status build_status{};
    std::string build_status_text;
    bool is_default{};
    std::string description;
    int32_t max_cpu_count{};
    int32_t max_memory_mb{};
    bool has_template_id{};
    bool has_build_id{};
    bool has_cpu_count{};
    bool has_memory_mb{};
    bool has_disk_size_mb{};
    bool has_public{};
    bool has_aliases{};
    bool has_names{};
    bool has_created_at{};
    bool has_updated_at{};
    bool has_created_by{};
    bool created_by_is_null{};
    bool has_last_spawned_at{};
    bool last_spawned_at_is_null{};
    bool has_spawn_count{};
    bool has_build_count{};
    bool has_envd_version{};
    bool has_build_status{};
    bool has_is_default{};
    bool has_description{};
    bool has_max_cpu_count{};
    bool has_max_memory_mb{};
};

struct ApiTemplateAliasResponse {
    std::string template_id;
    bool public_{};
    bool has_template_id{};
    bool has_public{};
};

struct ApiTemplateBuild {
    std::string build_id;
    e2b_api_template_build_status status{};
    std::string status_text;
    e2b_time created_at{};
    e2b_time updated_at{};
    e2b_time finished_at{};
    int32_t cpu_count{};
    int32_t memory_mb{};
    int32_t disk_size_mb{};
    std::string envd_version;
    int32_t max_cpu_count{};
    int32_t max_memory_mb{};
    bool has_build_id{};
    bool has_status{};
    bool has_created_at{};
    bool has_updated_at{};
    bool has_finished_at{};
    bool has_cpu_count{};
    bool has_memory_mb{};
    bool has_disk_size_mb{};
    bool has_envd_version{};
    bool has_max_cpu_count{};
    bool has_max_memory_mb{};
};

struct ApiTemplateBuildFileUpload {
    bool present{};
    std::string url;
    std::map<std::string, std::string> headers;
    bool has_present{};
    bool has_url{};
    bool has_headers{};
};

struct ApiTemplateBuildInfo {
    std::vector<std::string> logs;
    std::vector<ApiBuildLogEntry> log_entries;
    std::string template_id;
    std::string build_id;
    e2b_api_template_build_status status{};
    std::string status_text;
    ApiBuildStatusReason reason{};
    bool has_logs{};
    bool has_log_entries{};
    bool has_template_id{};
    bool has_build_id{};
    bool has_status{};
    bool has_reason{};
};

struct ApiTemplateBuildLogsResponse {
    std::vector<ApiBuildLogEntry> logs;
    bool has_logs{};
};

struct ApiTemplateBuildRequestV3Params {
    std::optional<std::string> name{};
    List<std::string> tags{};
    std::optional<std::string> alias{};
    std::optional<std::string> team_id{};
    std::optional<int32_t> cpu_count{};
    std::optional<int32_t> memory_mb{};
    std::optional<int32_t> max_cpu_count{};
    std::optional<int32_t> max_memory_mb{};
    std::optional<int32_t> min_free_disk_mb{};
};

struct ApiTemplateStepParams {
    std::optional<std::string> type{};
    List<std::string> args{};
    std::optional<std::string> files_hash{};
    std::optional<bool> force{};
};

struct ApiTemplateBuildStartV2Params {
    std::optional<std::string> from_image{};
    std::optional<std::string> from_template{};
    Box<ApiFromImageRegistryParams> from_image_registry{};
    std::optional<bool> force{};
    List<ApiTemplateStepParams> steps{};
    std::optional<std::string> start_cmd{};
    std::optional<std::string> ready_cmd{};
};

struct ApiTemplateBuildWithTags {
    std::string build_id;
    e2b_api_template_build_status status{};
    std::string status_text;
    e2b_time created_at{};
    e2b_time updated_at{};
    e2b_time finished_at{};
    int32_t cpu_count{};
    int32_t memory_mb{};
    int32_t disk_size_mb{};
    std::string envd_version;
    int32_t max_cpu_count{};
    int32_t max_memory_mb{};
    std::vector<std::string> tags;
    bool has_build_id{};
    bool has_status{};
    bool has_created_at{};
    bool has_updated_at{};
    bool has_finished_at{};
    bool has_cpu_count{};
    bool has_memory_mb{};
    bool has_disk_size_mb{};
    bool has_envd_version{};
    bool has_max_cpu_count{};
    bool has_max_memory_mb{};
    bool has_tags{};
};

struct ApiTemplateSearchResponse {
    std::vector<ApiTemplate> data;
    std::string next_cursor;
    bool has_data{};
    bool has_next_cursor{};
    bool next_cursor_is_null{};
};

struct ApiTemplateTagAssignment {
    std::string assignment_id;
    std::string build_id;
    e2b_time assigned_at{};
    e2b_time build_created_at{};
    e2b_time build_finished_at{};
    bool has_assignment_id{};
    bool has_build_id{};
    bool has_assigned_at{};
    bool has_build_created_at{};
    bool has_build_finished_at{};
    bool build_finished_at_is_null{};
};

struct ApiTemplateTagAssignmentsResponse {
    std::vector<ApiTemplateTagAssignment> data;
    std::string next_cursor;
    bool has_data{};
    bool has_next_cursor{};
    bool next_cursor_is_null{};
};

struct ApiTemplateTagExistsResponse {
    bool exists{};
    std::string normalized_tag;
    bool has_exists{};
    bool has_normalized_tag{};
};

struct ApiTemplateTagGroup {
    std::string tag;
    std::vector<ApiTemplateTagAssignment> assignments;
    bool has_more{};
    bool has_tag{};
    bool has_assignments{};
    bool has_has_more{};
};

struct ApiTemplateTagGroupsResponse {
    std::vector<ApiTemplateTagGroup> tags;
    std::string next_cursor;
    bool has_tags{};
    bool has_next_cursor{};
    bool next_cursor_is_null{};
};

struct ApiTemplateTagsCountResponse {
    int64_t total{};
    bool has_total{};
};

struct ApiTemplateUpdateRequestParams {
    std::optional<bool> public_{};
};

struct ApiTemplateUpdateResponse {
    std::vector<std::string> names;
    bool has_names{};
};

struct ApiTemplateV2 {
    std::string template_id;
    std::vector<std::string> names;
    bool public_{};
    e2b_time created_at{};
    e2b_time updated_at{};
    ApiTeamUser created_by{};
    e2b_time last_spawned_at{};
    int64_t spawn_count{};
    int32_t build_count{};
    bool is_default{};
    std::string description;
    e2b_api_template_build_status build_status{};
    std::string build_status_text;
    ApiTemplateBuild default_build{};
    bool has_template_id{};
    bool has_names{};
    bool has_public{};
    bool has_created_at{};
    bool has_updated_at{};
    bool has_created_by{};
    bool created_by_is_null{};
    bool has_last_spawned_at{};
    bool last_spawned_at_is_null{};
    bool has_spawn_count{};
    bool has_build_count{};
    bool has_is_default{};
    bool has_description{};
    bool has_build_status{};
    bool has_default_build{};
};

struct ApiTemplateWithBuilds {
    std::string template_id;
    std::string build_id;
    int32_t cpu_count{};
    int32_t memory_mb{};
    int32_t disk_size_mb{};
    bool public_{};
    std::vector<std::string> aliases;
    std::vector<std::string> names;
    e2b_time created_at{};
    e2b_time updated_at{};
    ApiTeamUser created_by{};
    e2b_time last_spawned_at{};
    int64_t spawn_count{};
    int32_t build_count{};
    std::string envd_version;
    e2b_api_template_build_status build_status{};
    std::string build_status_text;
    bool is_default{};
    std::string description;
    int32_t max_cpu_count{};
    int32_t max_memory_mb{};
    std::vector<ApiTemplateBuild> builds;
    bool has_template_id{};
    bool has_build_id{};
    bool has_cpu_count{};
    bool has_memory_mb{};
    bool has_disk_size_mb{};
    bool has_public{};
    bool has_aliases{};
    bool has_names{};
    bool has_created_at{};
    bool has_updated_at{};
    bool has_created_by{};
    bool created_by_is_null{};
    bool has_last_spawned_at{};
    bool last_spawned_at_is_null{};
    bool has_spawn_count{};
    bool has_build_count{};
    bool has_envd_version{};
    bool has_build_status{};
    bool has_is_default{};
    bool has_description{};
    bool has_max_cpu_count{};
    bool has_max_memory_mb{};
    bool has_builds{};
};

struct ApiWebhookConfigurationParams {
    std::optional<bool> enabled{};
    std::optional<std::string> name{};
    std::optional<std::string> url{};
    List<std::string> events{};
    std::optional<std::string> signature_secret{};
};

struct ApiWebhookCreateParams {
    std::optional<std::string> name{};
    std::optional<std::string> url{};
    List<std::string> events{};
    std::optional<bool> enabled{};
    std::optional<std::string> signature_secret{};
};

struct ApiWebhookCreation {
    std::string id;
    std::string name;
    e2b_time created_at{};
    std::string team_id;
    std::string url;
    bool enabled{};
    std::vector<std::string> events;
    bool has_id{};
    bool has_name{};
    bool has_created_at{};
    bool has_team_id{};
    bool has_url{};
    bool has_enabled{};
    bool has_events{};
};

struct ApiWebhookDelivery {
    std::string id;
    std::string team_id;
    std::string webhook_id;
    std::string event_id;
    std::string sandbox_id;
    std::string event_type;
    e2b_api_webhook_delivery_status status{};
    std::string status_text;
    int32_t duration_ms{};
    std::string request_body;
    std::string request_headers;
    std::string request_url;
    std::string response_body;
    std::string response_headers;
    int32_t response_http_status_code{};
    e2b_api_webhook_delivery_error_class error_class{};
    std::string error_class_text;
    std::string error_message;
    e2b_time timestamp{};
    bool has_id{};
    bool has_team_id{};
    bool has_webhook_id{};
    bool has_event_id{};
    bool has_sandbox_id{};
    bool has_event_type{};
    bool has_status{};
    bool has_duration_ms{};
    bool has_request_body{};
    bool has_request_headers{};
    bool has_request_url{};
    bool has_response_body{};
    bool response_body_is_null{};
    bool has_response_headers{};
    bool response_headers_is_null{};
    bool has_response_http_status_code{};
    bool response_http_status_code_is_null{};
    bool has_error_class{};
    bool error_class_is_null{};
    bool has_error_message{};
    bool error_message_is_null{};
    bool has_timestamp{};
};

struct ApiWebhookDeliveryGroup {
    std::string event_id;
    std::string event_type;
    std::string sandbox_id;
    std::vector<ApiWebhookDelivery> attempts;
    bool has_event_id{};
    bool has_event_type{};
    bool has_sandbox_id{};
    bool has_attempts{};
};

struct ApiWebhookDeliveriesListPayload {
    std::vector<ApiWebhookDeliveryGroup> data;
    std::string next_cursor;
    bool has_data{};
    bool has_next_cursor{};
    bool next_cursor_is_null{};
};

struct ApiWebhookDeliveryDurationStats {
    double minimum{};
    double average{};
    double maximum{};
    bool has_minimum{};
    bool has_average{};
    bool has_maximum{};
};

struct ApiWebhookDeliveryStatsBucket {
    e2b_time timestamp{};
    int64_t total{};
    int64_t failed{};
    ApiWebhookDeliveryDurationStats duration_ms{};
    bool has_timestamp{};
    bool has_total{};
    bool has_failed{};
    bool has_duration_ms{};
};

struct ApiWebhookDeliveryStats {
    std::vector<ApiWebhookDeliveryStatsBucket> buckets;
    int64_t total{};
    int64_t failed{};
    ApiWebhookDeliveryDurationStats duration_ms{};
    bool has_buckets{};
    bool has_total{};
    bool has_failed{};
    bool has_duration_ms{};
};

struct ApiWebhookDetail {
    std::string id;
    std::string team_id;
    std::string name;
    e2b_time created_at{};
    std::string url;
    bool enabled{};
    std::vector<std::string> events;
    bool has_id{};
    bool has_team_id{};
    bool has_name{};
    bool has_created_at{};
    bool has_url{};
    bool has_enabled{};
    bool has_events{};
};

struct EnvdComposeRequestParams {
    List<std::string> source_paths{};
    std::optional<std::string> destination{};
    std::optional<std::string> username{};
};

struct EnvdOomKill {
    int64_t seq{};
    std::string process;
    bool has_seq{};
    bool has_process{};
};

struct EnvdResourceUsage {
    int64_t ts{};
    int64_t cpu_count{};
    double cpu_used_pct{};
    int64_t cpu_possible{};
    int64_t cpu_target{};
    int64_t cpu_target_attempts{};
    int64_t cpu_write_pending_ms{};
    int64_t mem_total{};
    int64_t mem_used{};
    int64_t mem_cache{};
    int64_t mem_total_mib{};
    int64_t mem_used_mib{};
    int64_t mem_limit{};
    int64_t mem_movable{};
    int64_t mem_kernel{};
    std::string mem_online_policy;
    int64_t disk_used{};
    int64_t disk_total{};
    std::vector<EnvdOomKill> oom_kills;
    bool has_ts{};
    bool has_cpu_count{};
    bool has_cpu_used_pct{};
    bool has_cpu_possible{};
    bool has_cpu_target{};
    bool has_cpu_target_attempts{};
    bool has_cpu_write_pending_ms{};
    bool has_mem_total{};
    bool has_mem_used{};
    bool has_mem_cache{};
    bool has_mem_total_mib{};
    bool has_mem_used_mib{};
    bool has_mem_limit{};
    bool has_mem_movable{};
    bool has_mem_kernel{};
    bool has_mem_online_policy{};
    bool has_disk_used{};
    bool has_disk_total{};
    bool has_oom_kills{};
};

struct FilesystemCreateWatcherRequestParams {
    std::optional<std::string> path{};
    bool recursive{};
    bool include_entry{};
    bool allow_network_mounts{};
};

struct FilesystemCreateWatcherResponse {
    std::string watcher_id;
    bool has_watcher_id{};
};

struct FilesystemGetWatcherEventsRequestParams {
    std::optional<std::string> watcher_id{};
};

struct FilesystemGetWatcherEventsResponse {
    std::vector<FilesystemEvent> events;
    bool has_events{};
};

struct FilesystemListDirRequestParams {
    std::optional<std::string> path{};
    uint32_t depth{};
};

struct FilesystemListDirResponse {
    std::vector<FilesystemEntryInfo> entries;
    bool has_entries{};
};

struct FilesystemMakeDirRequestParams {
    std::optional<std::string> path{};
};

struct FilesystemMakeDirResponse {
    FilesystemEntryInfo entry{};
    bool has_entry{};
};

struct FilesystemMoveRequestParams {
    std::optional<std::string> source{};
    std::optional<std::string> destination{};
};

struct FilesystemMoveResponse {
    FilesystemEntryInfo entry{};
    bool has_entry{};
};

struct FilesystemRemoveRequestParams {
    std::optional<std::string> path{};
};

struct FilesystemRemoveResponse {
};

struct FilesystemRemoveWatcherRequestParams {
    std::optional<std::string> watcher_id{};
};

struct FilesystemRemoveWatcherResponse {
};

struct FilesystemStatRequestParams {
    std::optional<std::string> path{};
};

struct FilesystemStatResponse {
    FilesystemEntryInfo entry{};
    bool has_entry{};
};

struct FilesystemWatchDirRequestParams {
    std::optional<std::string> path{};
    bool recursive{};
    bool include_entry{};
    bool allow_network_mounts{};
};

struct FilesystemWatchDirResponseStartEvent {
};

struct FilesystemWatchDirResponseKeepAlive {
};

struct FilesystemWatchDirResponse {
    FilesystemWatchDirResponseStartEvent start{};
    FilesystemEvent filesystem{};
    FilesystemWatchDirResponseKeepAlive keepalive{};
    bool has_start{};
    bool has_filesystem{};
    bool has_keepalive{};
};

struct InterpreterEndOfExecution {
};

struct InterpreterExecutionCount {
    int64_t execution_count{};
    bool has_execution_count{};
};

struct InterpreterOutput {
    std::string text;
    std::string timestamp;
    bool has_text{};
    bool has_timestamp{};
};

struct InterpreterKeepAlive {
};

struct InterpreterEvent {
    std::string type;
    InterpreterExecutionCount number_of_executions{};
    InterpreterOutput stdout_{};
    InterpreterOutput stderr_{};
    InterpreterResult result{};
    InterpreterExecutionError error{};
    InterpreterKeepAlive keepalive{};
    InterpreterEndOfExecution end_of_execution{};
    bool has_number_of_executions{};
    bool has_stdout{};
    bool has_stderr{};
    bool has_result{};
    bool has_error{};
    bool has_keepalive{};
    bool has_end_of_execution{};
};

struct InterpreterExecuteRequestParams {
    std::optional<std::string> code{};
    std::optional<std::string> context_id{};
    std::optional<std::string> language{};
    Map<std::string> env_vars{};
};

struct ProcessSelectorParams {
    std::optional<uint32_t> pid{};
    std::optional<std::string> tag{};
};

struct ProcessCloseStdinRequestParams {
    Box<ProcessSelectorParams> process{};
};

struct ProcessCloseStdinResponse {
};

struct ProcessConfigParams {
    std::optional<std::string> cmd{};
    List<std::string> args{};
    Map<std::string> envs{};
    std::optional<std::string> cwd{};
};

struct ProcessConnectRequestParams {
    Box<ProcessSelectorParams> process{};
};

struct ProcessEventStartEvent {
    uint32_t pid{};
    bool has_pid{};
};

struct ProcessEventDataEvent {
    std::string stdout_;
    std::string stderr_;
    std::string pty;
    bool has_stdout{};
    bool has_stderr{};
    bool has_pty{};
};

struct ProcessEventEndEvent {
    int32_t exit_code{};
    bool exited{};
    std::string status;
    std::string error;
    bool has_exit_code{};
    bool has_exited{};
    bool has_status{};
    bool has_error{};
};

struct ProcessEventKeepAlive {
};

struct ProcessEvent {
    ProcessEventStartEvent start{};
    ProcessEventDataEvent data{};
    ProcessEventEndEvent end{};
    ProcessEventKeepAlive keepalive{};
    bool has_start{};
    bool has_data{};
    bool has_end{};
    bool has_keepalive{};
};

struct ProcessConnectResponse {
    ProcessEvent event{};
    bool has_event{};
};

struct ProcessInputParams {
    std::optional<std::string> stdin_{};
    std::optional<std::string> pty{};
};

struct ProcessListRequestParams {
};

struct ProcessListResponse {
    std::vector<ProcessInfo> processes;
    bool has_processes{};
};

struct ProcessPtySizeParams {
    uint32_t cols{};
    uint32_t rows{};
};

struct ProcessPtyParams {
    Box<ProcessPtySizeParams> size{};
};

struct ProcessSendInputRequestParams {
    Box<ProcessSelectorParams> process{};
    Box<ProcessInputParams> input{};
};

struct ProcessSendInputResponse {
};

struct ProcessSendSignalRequestParams {
    Box<ProcessSelectorParams> process{};
    e2b_process_signal signal{};
};

struct ProcessSendSignalResponse {
};

struct ProcessStartRequestParams {
    Box<ProcessConfigParams> process{};
    Box<ProcessPtyParams> pty{};
    std::optional<std::string> tag{};
    std::optional<bool> stdin_{};
};

struct ProcessStartResponse {
    ProcessEvent event{};
    bool has_event{};
};

struct ProcessStreamInputRequestDataEventParams {
    Box<ProcessInputParams> input{};
};

struct ProcessStreamInputRequestKeepAliveParams {
};

struct ProcessStreamInputRequestStartEventParams {
    Box<ProcessSelectorParams> process{};
};

struct ProcessStreamInputRequestParams {
    Box<ProcessStreamInputRequestStartEventParams> start{};
    Box<ProcessStreamInputRequestDataEventParams> data{};
    Box<ProcessStreamInputRequestKeepAliveParams> keepalive{};
};

struct ProcessStreamInputResponse {
};

struct ProcessUpdateRequestParams {
    Box<ProcessSelectorParams> process{};
    Box<ProcessPtyParams> pty{};
};

struct ProcessUpdateResponse {
};

struct VolumeContentUpdateMetadataBodyParams {
    std::optional<uint32_t> uid{};
    std::optional<uint32_t> gid{};
    std::optional<uint32_t> mode{};
};

struct ApiHealthRequest {
    CallOptions options{};
};

struct ApiHealthResult {
    int32_t status{};
    std::string body;
};

struct BuildsGetRequest {
    CallOptions options{};
    std::optional<std::string> build_id{};
};

struct BuildsGetResult {
    int32_t status{};
    ApiBuildInfo body{};
};

struct BuildsListRequest {
    CallOptions options{};
    std::optional<std::string> build_id_or_template{};
    List<e2b_api_build_status> statuses{};
    std::optional<int32_t> limit{};
    std::optional<std::string> cursor{};
};

struct BuildsListResult {
    int32_t status{};
    ApiBuildsListResponse body{};
};

struct BuildsListStatusesRequest {
    CallOptions options{};
    List<std::string> build_ids{};
};

struct BuildsListStatusesResult {
    int32_t status{};
    ApiBuildsStatusesResponse body{};
};

struct EnvdGetEnvironmentVariablesRequest {
    CallOptions options{};
    SandboxAccess sandbox{};
};

struct EnvdGetEnvironmentVariablesResult {
    int32_t status{};
    std::map<std::string, std::string> body;
};

struct EnvdHealthRequest {
    CallOptions options{};
    SandboxAccess sandbox{};
};

struct EnvdHealthResult {
    int32_t status{};
};

struct EnvdMetricsRequest {
    CallOptions options{};
    SandboxAccess sandbox{};
};

struct EnvdMetricsResult {
    int32_t status{};
    EnvdResourceUsage body{};
};

struct EventsListRequest {
    CallOptions options{};
    std::optional<int32_t> offset{};
    std::optional<int32_t> limit{};
    std::optional<bool> order_asc{};
    List<std::string> types{};
};

struct EventsListResult {
    int32_t status{};
    std::vector<ApiSandboxEvent> body;
};

struct EventsListBySandboxRequest {
    CallOptions options{};
    std::optional<std::string> sandbox_id{};
    std::optional<int32_t> offset{};
    std::optional<int32_t> limit{};
    std::optional<bool> order_asc{};
    List<std::string> types{};
};

struct EventsListBySandboxResult {
    int32_t status{};
    std::vector<ApiSandboxEvent> body;
};

struct FilesComposeRequest {
    CallOptions options{};
    SandboxAccess sandbox{};
    EnvdComposeRequestParams body{};
};

struct FilesComposeResult {
    int32_t status{};
    EnvdEntryInfo body{};
};

struct FilesDownloadRequest {
    CallOptions options{};
    SandboxAccess sandbox{};
    std::optional<std::string> path{};
    std::optional<std::string> username{};
    std::optional<std::string> signature{};
    std::optional<int64_t> signature_expiration{};
    std::optional<std::string> range{};
    Sink sink{};
};

struct FilesDownloadResult {
    int32_t status{};
    std::string body;
    std::string content_range;
    bool has_content_range{};
};

struct FilesUploadRequest {
    CallOptions options{};
    SandboxAccess sandbox{};
    std::optional<std::string> path{};
    std::optional<std::string> username{};
    std::optional<std::string> signature{};
    std::optional<int64_t> signature_expiration{};
    Map<std::string> metadata{};
    Source body{};
    List<Part> parts{};
};

struct FilesUploadResult {
    int32_t status{};
    std::vector<EnvdEntryInfo> body;
};

struct FilesystemCreateDirRequest {
    CallOptions options{};
    SandboxAccess sandbox{};
    std::optional<std::string> user{};
    FilesystemMakeDirRequestParams body{};
};

struct FilesystemCreateDirResult {
    int32_t status{};
    FilesystemMakeDirResponse body{};
};

struct FilesystemCreateWatcherRequest {
    CallOptions options{};
    SandboxAccess sandbox{};
    std::optional<std::string> user{};
    FilesystemCreateWatcherRequestParams body{};
};

struct FilesystemCreateWatcherResult {
    int32_t status{};
    FilesystemCreateWatcherResponse body{};
};

struct FilesystemGetWatcherEventsRequest {
    CallOptions options{};
    SandboxAccess sandbox{};
    std::optional<std::string> user{};
    FilesystemGetWatcherEventsRequestParams body{};
};

struct FilesystemGetWatcherEventsResult {
    int32_t status{};
    FilesystemGetWatcherEventsResponse body{};
};

struct FilesystemListDirRequest {
    CallOptions options{};
    SandboxAccess sandbox{};
    std::optional<std::string> user{};
    FilesystemListDirRequestParams body{};
};

struct FilesystemListDirResult {
    int32_t status{};
    FilesystemListDirResponse body{};
};

struct FilesystemMoveRequest {
    CallOptions options{};
    SandboxAccess sandbox{};
    std::optional<std::string> user{};
    FilesystemMoveRequestParams body{};
};

struct FilesystemMoveResult {
    int32_t status{};
    FilesystemMoveResponse body{};
};

struct FilesystemRemoveRequest {
    CallOptions options{};
    SandboxAccess sandbox{};
    std::optional<std::string> user{};
    FilesystemRemoveRequestParams body{};
};

struct FilesystemRemoveResult {
    int32_t status{};
    FilesystemRemoveResponse body{};
};

struct FilesystemRemoveWatcherRequest {
    CallOptions options{};
    SandboxAccess sandbox{};
    std::optional<std::string> user{};
    FilesystemRemoveWatcherRequestParams body{};
};

struct FilesystemRemoveWatcherResult {
    int32_t status{};
    FilesystemRemoveWatcherResponse body{};
};

struct FilesystemStatRequest {
    CallOptions options{};
    SandboxAccess sandbox{};
    std::optional<std::string> user{};
    FilesystemStatRequestParams body{};
};

struct FilesystemStatResult {
    int32_t status{};
    FilesystemStatResponse body{};
};

struct FilesystemWatchDirRequest {
    CallOptions options{};
    SandboxAccess sandbox{};
    std::optional<std::string> user{};
    std::optional<int32_t> keepalive_ping_interval{};
    FilesystemWatchDirRequestParams body{};
    Callback<e2b_flow(const FilesystemWatchDirResponse &)> on_event{};
};

struct FilesystemWatchDirResult {
    int32_t status{};
};

struct InterpreterCreateContextRequest {
    CallOptions options{};
    SandboxAccess sandbox{};
    InterpreterContextRequestParams body{};
};

struct InterpreterCreateContextResult {
    int32_t status{};
    InterpreterContext body{};
};

struct InterpreterExecuteRequest {
    CallOptions options{};
    SandboxAccess sandbox{};
    InterpreterExecuteRequestParams body{};
    Callback<e2b_flow(const InterpreterEvent &)> on_event{};
};

struct InterpreterExecuteResult {
    int32_t status{};
};

struct InterpreterHealthRequest {
    CallOptions options{};
    SandboxAccess sandbox{};
};

struct InterpreterHealthResult {
    int32_t status{};
    std::string body;
};

struct InterpreterListContextsRequest {
    CallOptions options{};
    SandboxAccess sandbox{};
};

struct InterpreterListContextsResult {
    int32_t status{};
    std::vector<InterpreterContext> body;
};

struct InterpreterRemoveContextRequest {
    CallOptions options{};
    SandboxAccess sandbox{};
    std::optional<std::string> context_id{};
};

struct InterpreterRemoveContextResult {
    int32_t status{};
};

struct InterpreterRestartContextRequest {
    CallOptions options{};
    SandboxAccess sandbox{};
    std::optional<std::string> context_id{};
};

struct InterpreterRestartContextResult {
    int32_t status{};
};

struct ProcessCloseStdinRequest {
    CallOptions options{};
    SandboxAccess sandbox{};
    ProcessCloseStdinRequestParams body{};
};

struct ProcessCloseStdinResult {
    int32_t status{};
    ProcessCloseStdinResponse body{};
};

struct ProcessConnectRequest {
    CallOptions options{};
    SandboxAccess sandbox{};
    std::optional<int32_t> keepalive_ping_interval{};
    ProcessConnectRequestParams body{};
    Callback<e2b_flow(const ProcessConnectResponse &)> on_event{};
};

struct ProcessConnectResult {
    int32_t status{};
};

struct ProcessListRequest {
    CallOptions options{};
    SandboxAccess sandbox{};
    ProcessListRequestParams body{};
};

struct ProcessListResult {
    int32_t status{};
    ProcessListResponse body{};
};

struct ProcessSendInputRequest {
    CallOptions options{};
    SandboxAccess sandbox{};
    ProcessSendInputRequestParams body{};
};

struct ProcessSendInputResult {
    int32_t status{};
    ProcessSendInputResponse body{};
};

struct ProcessSendSignalRequest {
    CallOptions options{};
    SandboxAccess sandbox{};
    ProcessSendSignalRequestParams body{};
};

struct ProcessSendSignalResult {
    int32_t status{};
    ProcessSendSignalResponse body{};
};

struct ProcessStartRequest {
    CallOptions options{};
    SandboxAccess sandbox{};
    std::optional<std::string> user{};
    std::optional<int32_t> keepalive_ping_interval{};
    std::optional<int64_t> kill_after_ms{};
    ProcessStartRequestParams body{};
    Callback<e2b_flow(const ProcessStartResponse &)> on_event{};
};

struct ProcessStartResult {
    int32_t status{};
};

struct ProcessStreamInputRequest {
    CallOptions options{};
    SandboxAccess sandbox{};
    Callback<e2b_flow(ProcessStreamInputRequestParams &)> next_message{};
};

struct ProcessStreamInputResult {
    int32_t status{};
    ProcessStreamInputResponse body{};
};

struct ProcessUpdateRequest {
    CallOptions options{};
    SandboxAccess sandbox{};
    ProcessUpdateRequestParams body{};
};

struct ProcessUpdateResult {
    int32_t status{};
    ProcessUpdateResponse body{};
};

struct SandboxesConnectRequest {
    CallOptions options{};
    std::optional<std::string> sandbox_id{};
    ApiConnectSandboxV2Params body{};
};

struct SandboxesConnectResult {
    int32_t status{};
    ApiSandbox body{};
};

struct SandboxesConnectV1Request {
    CallOptions options{};
    std::optional<std::string> sandbox_id{};
    ApiConnectSandboxParams body{};
};

struct SandboxesConnectV1Result {
    int32_t status{};
    ApiSandbox body{};
};

struct SandboxesCreateResult {
    int32_t status{};
    ApiSandbox body{};
};

struct SandboxesCreateSnapshotRequest {
    CallOptions options{};
    std::optional<std::string> sandbox_id{};
    std::optional<std::string> idempotency_key{};
    ApiSandboxSnapshotRequestParams body{};
};

struct SandboxesCreateSnapshotResult {
    int32_t status{};
    ApiSnapshotInfo body{};
};

struct SandboxesCreateV1Request {
    CallOptions options{};
    ApiNewSandboxParams body{};
};

struct SandboxesCreateV1Result {
    int32_t status{};
    ApiSandbox body{};
};

struct SandboxesForkRequest {
    CallOptions options{};
    std::optional<std::string> sandbox_id{};
    ApiSandboxForkRequestParams body{};
};

struct SandboxesForkResult {
    int32_t status{};
    std::vector<ApiSandboxForkResult> body;
};

struct SandboxesGetRequest {
    CallOptions options{};
    std::optional<std::string> sandbox_id{};
};

struct SandboxesGetResult {
    int32_t status{};
    ApiSandboxDetail body{};
};

struct SandboxesGetLogsResult {
    int32_t status{};
    ApiSandboxLogsV2Response body{};
};

struct SandboxesGetLogsV1Request {
    CallOptions options{};
    std::optional<std::string> sandbox_id{};
    std::optional<int64_t> start{};
    std::optional<int32_t> limit{};
};

struct SandboxesGetLogsV1Result {
    int32_t status{};
    ApiSandboxLogs body{};
};

struct SandboxesGetMetricsResult {
    int32_t status{};
    std::vector<ApiSandboxMetric> body;
};

struct SandboxesKillRequest {
    CallOptions options{};
    std::optional<std::string> sandbox_id{};
};

struct SandboxesKillResult {
    int32_t status{};
};

struct SandboxesListResult {
    int32_t status{};
    std::vector<ApiListedSandbox> body;
    std::string next_token;
    int32_t total_running{};
    bool has_next_token{};
    bool has_total_running{};
};

struct SandboxesListMetricsRequest {
    CallOptions options{};
    List<std::string> sandbox_ids{};
};

struct SandboxesListMetricsResult {
    int32_t status{};
    ApiSandboxesWithMetrics body{};
};

struct SandboxesListSnapshotsResult {
    int32_t status{};
    std::vector<ApiSnapshotInfo> body;
    std::string next_token;
    bool has_next_token{};
};

struct SandboxesListV1Request {
    CallOptions options{};
    Map<std::string> metadata{};
};

struct SandboxesListV1Result {
    int32_t status{};
    std::vector<ApiListedSandbox> body;
};

struct SandboxesPauseRequest {
    CallOptions options{};
    std::optional<std::string> sandbox_id{};
    ApiSandboxPauseRequestParams body{};
};

struct SandboxesPauseResult {
    int32_t status{};
};

struct SandboxesRefreshRequest {
    CallOptions options{};
    std::optional<std::string> sandbox_id{};
    ApiSandboxRefreshRequestParams body{};
};

struct SandboxesRefreshResult {
    int32_t status{};
};

struct SandboxesResumeRequest {
    CallOptions options{};
    std::optional<std::string> sandbox_id{};
    ApiResumedSandboxParams body{};
};

struct SandboxesResumeResult {
    int32_t status{};
    ApiSandbox body{};
};

struct SandboxesSetTimeoutRequest {
    CallOptions options{};
    std::optional<std::string> sandbox_id{};
    ApiSandboxTimeoutRequestParams body{};
};

struct SandboxesSetTimeoutResult {
    int32_t status{};
};

struct SandboxesUpdateNetworkRequest {
    CallOptions options{};
    std::optional<std::string> sandbox_id{};
    ApiSandboxNetworkUpdateConfigParams body{};
};

struct SandboxesUpdateNetworkResult {
    int32_t status{};
};

struct SecretsCreateRequest {
    CallOptions options{};
    std::optional<std::string> idempotency_key{};
    ApiNewSecretParams body{};
};

struct SecretsCreateResult {
    int32_t status{};
    ApiSecret body{};
};

struct SecretsDeleteRequest {
    CallOptions options{};
    std::optional<std::string> secret_id{};
};

struct SecretsDeleteResult {
    int32_t status{};
};

struct SecretsGetRequest {
    CallOptions options{};
    std::optional<std::string> secret_id{};
};

struct SecretsGetResult {
    int32_t status{};
    ApiSecret body{};
};

struct SecretsListRequest {
    CallOptions options{};
    std::optional<std::string> next_token{};
    std::optional<int32_t> limit{};
};

struct SecretsListResult {
    int32_t status{};
    std::vector<ApiSecret> body;
    std::string next_token;
    bool has_next_token{};
};

struct SecretsUpdateRequest {
    CallOptions options{};
    std::optional<std::string> secret_id{};
    ApiSecretUpdateParams body{};
};

struct SecretsUpdateResult {
    int32_t status{};
    ApiSecret body{};
};

struct TagsAssignRequest {
    CallOptions options{};
    std::optional<std::string> idempotency_key{};
    ApiAssignTemplateTagsRequestParams body{};
};

struct TagsAssignResult {
    int32_t status{};
    ApiAssignedTemplateTags body{};
};

struct TagsCountRequest {
    CallOptions options{};
    std::optional<std::string> template_id{};
};

struct TagsCountResult {
    int32_t status{};
    ApiTemplateTagsCountResponse body{};
};

struct TagsDeleteRequest {
    CallOptions options{};
    ApiDeleteTemplateTagsRequestParams body{};
};

struct TagsDeleteResult {
    int32_t status{};
};

struct TagsExistsRequest {
    CallOptions options{};
    std::optional<std::string> template_id{};
    std::optional<std::string> tag{};
};

struct TagsExistsResult {
    int32_t status{};
    ApiTemplateTagExistsResponse body{};
};

struct TagsListRequest {
    CallOptions options{};
    std::optional<std::string> template_id{};
};

struct TagsListResult {
    int32_t status{};
    std::vector<ApiTemplateTag> body;
};

struct TagsListAssignmentsRequest {
    CallOptions options{};
    std::optional<std::string> template_id{};
    std::optional<std::string> tag{};
    std::optional<std::string> cursor{};
    std::optional<int32_t> limit{};
};

struct TagsListAssignmentsResult {
    int32_t status{};
    ApiTemplateTagAssignmentsResponse body{};
};

struct TagsListGroupsRequest {
    CallOptions options{};
    std::optional<std::string> template_id{};
    std::optional<int32_t> assignment_limit{};
    std::optional<int32_t> tags_limit{};
    std::optional<std::string> tags_cursor{};
    std::optional<std::string> search{};
    e2b_tags_list_groups_sort sort{};
};

struct TagsListGroupsResult {
    int32_t status{};
    ApiTemplateTagGroupsResponse body{};
};

struct TeamsGetMaxMetricsRequest {
    CallOptions options{};
    std::optional<std::string> team_id{};
    std::optional<int64_t> start{};
    std::optional<int64_t> end{};
    e2b_teams_get_max_metrics_metric metric{};
};

struct TeamsGetMaxMetricsResult {
    int32_t status{};
    ApiMaxTeamMetric body{};
};

struct TeamsGetMetricsRequest {
    CallOptions options{};
    std::optional<std::string> team_id{};
    std::optional<int64_t> start{};
    std::optional<int64_t> end{};
};

struct TeamsGetMetricsResult {
    int32_t status{};
    std::vector<ApiTeamMetric> body;
};

struct TemplatesCreateRequest {
    CallOptions options{};
    std::optional<std::string> idempotency_key{};
    ApiTemplateBuildRequestV3Params body{};
};

struct TemplatesCreateResult {
    int32_t status{};
    ApiTemplateRequestResponseV3 body{};
};

struct TemplatesDeleteRequest {
    CallOptions options{};
    std::optional<std::string> template_id{};
};

struct TemplatesDeleteResult {
    int32_t status{};
};

struct TemplatesGetRequest {
    CallOptions options{};
    std::optional<std::string> template_id{};
    std::optional<std::string> next_token{};
    std::optional<int32_t> limit{};
};

struct TemplatesGetResult {
    int32_t status{};
    ApiTemplateWithBuilds body{};
    std::string next_token;
    bool has_next_token{};
};

struct TemplatesGetBuildLogsRequest {
    CallOptions options{};
    std::optional<std::string> template_id{};
    std::optional<std::string> build_id{};
    std::optional<int64_t> cursor{};
    std::optional<int32_t> limit{};
    e2b_api_logs_direction direction{};
    e2b_api_log_level level{};
    e2b_api_logs_source source{};
};

struct TemplatesGetBuildLogsResult {
    int32_t status{};
    ApiTemplateBuildLogsResponse body{};
};

struct TemplatesGetBuildStatusRequest {
    CallOptions options{};
    std::optional<std::string> template_id{};
    std::optional<std::string> build_id{};
    std::optional<int32_t> logs_offset{};
    std::optional<int32_t> limit{};
    e2b_api_log_level level{};
};

struct TemplatesGetBuildStatusResult {
    int32_t status{};
    ApiTemplateBuildInfo body{};
};

struct TemplatesGetBuildUploadLinkRequest {
    CallOptions options{};
    std::optional<std::string> template_id{};
    std::optional<std::string> hash{};
};

struct TemplatesGetBuildUploadLinkResult {
    int32_t status{};
    ApiTemplateBuildFileUpload body{};
};

struct TemplatesGetByAliasRequest {
    CallOptions options{};
    std::optional<std::string> alias{};
};

struct TemplatesGetByAliasResult {
    int32_t status{};
    ApiTemplateAliasResponse body{};
};

struct TemplatesGetV2Request {
    CallOptions options{};
    std::optional<std::string> template_id{};
};

struct TemplatesGetV2Result {
    int32_t status{};
    ApiTemplateV2 body{};
};

struct TemplatesListRequest {
    CallOptions options{};
    std::optional<std::string> team_id{};
    std::optional<std::string> next_token{};
    std::optional<int32_t> limit{};
};

struct TemplatesListResult {
    int32_t status{};
    std::vector<ApiTemplate> body;
    std::string next_token;
    bool has_next_token{};
};

struct TemplatesListBuildsRequest {
    CallOptions options{};
    std::optional<std::string> template_id{};
    std::optional<std::string> next_token{};
    std::optional<int32_t> limit{};
    List<e2b_api_template_build_status> statuses{};
    List<std::string> tags{};
};

struct TemplatesListBuildsResult {
    int32_t status{};
    std::vector<ApiTemplateBuildWithTags> body;
    std::string next_token;
    bool has_next_token{};
};

struct TemplatesListDefaultRequest {
    CallOptions options{};
};

struct TemplatesListDefaultResult {
    int32_t status{};
    std::vector<ApiTemplate> body;
};

struct TemplatesListV1Request {
    CallOptions options{};
    std::optional<std::string> team_id{};
};

struct TemplatesListV1Result {
    int32_t status{};
    std::vector<ApiTemplate> body;
};

struct TemplatesSearchRequest {
    CallOptions options{};
    std::optional<std::string> search{};
    e2b_templates_search_sort sort{};
    std::optional<bool> public_{};
    std::optional<int32_t> limit{};
    std::optional<std::string> cursor{};
};

struct TemplatesSearchResult {
    int32_t status{};
    ApiTemplateSearchResponse body{};
};

struct TemplatesStartBuildRequest {
    CallOptions options{};
    std::optional<std::string> template_id{};
    std::optional<std::string> build_id{};
    std::optional<std::string> idempotency_key{};
    ApiTemplateBuildStartV2Params body{};
};

struct TemplatesStartBuildResult {
    int32_t status{};
};

struct TemplatesUpdateRequest {
    CallOptions options{};
    std::optional<std::string> template_id{};
    ApiTemplateUpdateRequestParams body{};
};

struct TemplatesUpdateResult {
    int32_t status{};
    ApiTemplateUpdateResponse body{};
};

struct TemplatesUpdateV1Request {
    CallOptions options{};
    std::optional<std::string> template_id{};
    ApiTemplateUpdateRequestParams body{};
};

struct TemplatesUpdateV1Result {
    int32_t status{};
};

struct VolumeAccess {
    std::optional<std::string> domain{};
    std::optional<std::string> token{};
};

struct VolumeContentCreateDirRequest {
    CallOptions options{};
    VolumeAccess volume{};
    std::optional<std::string> volume_id{};
    std::optional<std::string> path{};
    std::optional<uint32_t> uid{};
    std::optional<uint32_t> gid{};
    std::optional<uint32_t> mode{};
    std::optional<bool> force{};
};

struct VolumeContentCreateDirResult {
    int32_t status{};
    VolumeEntryStat body{};
};

struct VolumeContentListDirRequest {
    CallOptions options{};
    VolumeAccess volume{};
    std::optional<std::string> volume_id{};
    std::optional<std::string> path{};
    std::optional<uint32_t> depth{};
};

struct VolumeContentListDirResult {
    int32_t status{};
    std::vector<VolumeEntryStat> body;
};

struct VolumeContentReadFileRequest {
    CallOptions options{};
    VolumeAccess volume{};
    std::optional<std::string> volume_id{};
    std::optional<std::string> path{};
    Sink sink{};
};

struct VolumeContentReadFileResult {
    int32_t status{};
    std::string body;
};

struct VolumeContentRemoveRequest {
    CallOptions options{};
    VolumeAccess volume{};
    std::optional<std::string> volume_id{};
    std::optional<std::string> path{};
};

struct VolumeContentRemoveResult {
    int32_t status{};
};

struct VolumeContentStatRequest {
    CallOptions options{};
    VolumeAccess volume{};
    std::optional<std::string> volume_id{};
    std::optional<std::string> path{};
};

struct VolumeContentStatResult {
    int32_t status{};
    VolumeEntryStat body{};
};

struct VolumeContentUpdateMetadataRequest {
    CallOptions options{};
    VolumeAccess volume{};
    std::optional<std::string> volume_id{};
    std::optional<std::string> path{};
    VolumeContentUpdateMetadataBodyParams body{};
};

struct VolumeContentUpdateMetadataResult {
    int32_t status{};
    VolumeEntryStat body{};
};

struct VolumeContentWriteFileRequest {
    CallOptions options{};
    VolumeAccess volume{};
    std::optional<std::string> volume_id{};
    std::optional<std::string> path{};
    std::optional<uint32_t> uid{};
    std::optional<uint32_t> gid{};
    std::optional<uint32_t> mode{};
    std::optional<bool> force{};
    Source body{};
};

struct VolumeContentWriteFileResult {
    int32_t status{};
    VolumeEntryStat body{};
};

struct VolumesCreateRequest {
    CallOptions options{};
    ApiNewVolumeParams body{};
};

struct VolumesCreateResult {
    int32_t status{};
    ApiVolumeAndToken body{};
};

struct VolumesDeleteRequest {
    CallOptions options{};
    std::optional<std::string> volume_id{};
};

struct VolumesDeleteResult {
    int32_t status{};
};

struct VolumesGetRequest {
    CallOptions options{};
    std::optional<std::string> volume_id{};
};

struct VolumesGetResult {
    int32_t status{};
    ApiVolumeAndToken body{};
};

struct VolumesListRequest {
    CallOptions options{};
};

struct VolumesListResult {
    int32_t status{};
    std::vector<ApiVolume> body;
};

struct WebhooksCreateRequest {
    CallOptions options{};
    ApiWebhookCreateParams body{};
};

struct WebhooksCreateResult {
    int32_t status{};
    ApiWebhookCreation body{};
};

struct WebhooksDeleteRequest {
    CallOptions options{};
    std::optional<std::string> webhook_id{};
};

struct WebhooksDeleteResult {
    int32_t status{};
};

struct WebhooksGetRequest {
    CallOptions options{};
    std::optional<std::string> webhook_id{};
};

struct WebhooksGetResult {
    int32_t status{};
    ApiWebhookDetail body{};
};

struct WebhooksGetStatsRequest {
    CallOptions options{};
    std::optional<std::string> webhook_id{};
    std::optional<e2b_time> start{};
    std::optional<e2b_time> end{};
};

struct WebhooksGetStatsResult {
    int32_t status{};
    ApiWebhookDeliveryStats body{};
};

struct WebhooksListRequest {
    CallOptions options{};
};

struct WebhooksListResult {
    int32_t status{};
    std::vector<ApiWebhookDetail> body;
};

struct WebhooksListDeliveriesRequest {
    CallOptions options{};
    std::optional<std::string> webhook_id{};
    std::optional<std::string> cursor{};
    std::optional<int32_t> limit{};
    std::optional<bool> order_asc{};
    std::optional<e2b_time> start{};
    std::optional<e2b_time> end{};
    List<e2b_webhooks_list_deliveries_delivery_status_item> delivery_status{};
    List<std::string> event_type{};
};

struct WebhooksListDeliveriesResult {
    int32_t status{};
    ApiWebhookDeliveriesListPayload body{};
};

struct WebhooksUpdateRequest {
    CallOptions options{};
    std::optional<std::string> webhook_id{};
    ApiWebhookConfigurationParams body{};
};

struct WebhooksUpdateResult {
    int32_t status{};
    ApiWebhookDetail body{};
};

namespace detail {

template <> struct Twin<ApiAssignTemplateTagsRequestParams> {
    using C = e2b_api_assign_template_tags_request_params;
    static constexpr auto to_json = e2b_api_assign_template_tags_request_params_to_json;
    static constexpr auto from_json = e2b_api_assign_template_tags_request_params_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.target, c.target);
        copy(cpp.tags, c.tags);
    }
};

template <> struct Twin<ApiAssignedTemplateTags> {
    using C = e2b_api_assigned_template_tags;
    static constexpr auto to_json = e2b_api_assigned_template_tags_to_json;
    static constexpr auto from_json = e2b_api_assigned_template_tags_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.tags, c.tags);
        copy(cpp.build_id, c.build_id);
        copy(cpp.has_tags, c.has_tags);
        copy(cpp.has_build_id, c.has_build_id);
    }
};

template <> struct Twin<ApiBuildInfo> {
    using C = e2b_api_build_info;
    static constexpr auto to_json = e2b_api_build_info_to_json;
    static constexpr auto from_json = e2b_api_build_info_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.names, c.names);
        copy(cpp.created_at, c.created_at);
        copy(cpp.finished_at, c.finished_at);
        copy(cpp.status, c.status);
        copy(cpp.status_text, c.status_text);
        copy(cpp.status_message, c.status_message);
        copy(cpp.has_names, c.has_names);
        copy(cpp.names_is_null, c.names_is_null);
        copy(cpp.has_created_at, c.has_created_at);
        copy(cpp.has_finished_at, c.has_finished_at);
        copy(cpp.finished_at_is_null, c.finished_at_is_null);
        copy(cpp.has_status, c.has_status);
        copy(cpp.has_status_message, c.has_status_message);
        copy(cpp.status_message_is_null, c.status_message_is_null);
    }
};

template <> struct Twin<ApiBuildStatusItem> {
    using C = e2b_api_build_status_item;
    static constexpr auto to_json = e2b_api_build_status_item_to_json;
    static constexpr auto from_json = e2b_api_build_status_item_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.id, c.id);
        copy(cpp.status, c.status);
        copy(cpp.status_text, c.status_text);
        copy(cpp.finished_at, c.finished_at);
        copy(cpp.status_message, c.status_message);
        copy(cpp.has_id, c.has_id);
        copy(cpp.has_status, c.has_status);
        copy(cpp.has_finished_at, c.has_finished_at);
        copy(cpp.finished_at_is_null, c.finished_at_is_null);
        copy(cpp.has_status_message, c.has_status_message);
        copy(cpp.status_message_is_null, c.status_message_is_null);
    }
};

template <> struct Twin<ApiBuildStatusReason> {
    using C = e2b_api_build_status_reason;
    static constexpr auto to_json = e2b_api_build_status_reason_to_json;
    static constexpr auto from_json = e2b_api_build_status_reason_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.message, c.message);
        copy(cpp.step, c.step);
        copy(cpp.log_entries, c.log_entries);
        copy(cpp.has_message, c.has_message);
        copy(cpp.has_step, c.has_step);
        copy(cpp.has_log_entries, c.has_log_entries);
    }
};

template <> struct Twin<ApiListedBuild> {
    using C = e2b_api_listed_build;
    static constexpr auto to_json = e2b_api_listed_build_to_json;
    static constexpr auto from_json = e2b_api_listed_build_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.id, c.id);
        copy(cpp.template_, c.template_);
        copy(cpp.template_id, c.template_id);
        copy(cpp.status, c.status);
        copy(cpp.status_text, c.status_text);
        copy(cpp.status_message, c.status_message);
        copy(cpp.created_at, c.created_at);
        copy(cpp.finished_at, c.finished_at);
        copy(cpp.cpu_count, c.cpu_count);
        copy(cpp.memory_mb, c.memory_mb);
        copy(cpp.disk_size_mb, c.disk_size_mb);
        copy(cpp.envd_version, c.envd_version);
        copy(cpp.has_id, c.has_id);
        copy(cpp.has_template, c.has_template);
        copy(cpp.has_template_id, c.has_template_id);
        copy(cpp.has_status, c.has_status);
        copy(cpp.has_status_message, c.has_status_message);
        copy(cpp.status_message_is_null, c.status_message_is_null);
        copy(cpp.has_created_at, c.has_created_at);
        copy(cpp.has_finished_at, c.has_finished_at);
        copy(cpp.finished_at_is_null, c.finished_at_is_null);
        copy(cpp.has_cpu_count, c.has_cpu_count);
        copy(cpp.has_memory_mb, c.has_memory_mb);
        copy(cpp.has_disk_size_mb, c.has_disk_size_mb);
        copy(cpp.disk_size_mb_is_null, c.disk_size_mb_is_null);
        copy(cpp.has_envd_version, c.has_envd_version);
        copy(cpp.envd_version_is_null, c.envd_version_is_null);
    }
};

template <> struct Twin<ApiBuildsListResponse> {
    using C = e2b_api_builds_list_response;
    static constexpr auto to_json = e2b_api_builds_list_response_to_json;
    static constexpr auto from_json = e2b_api_builds_list_response_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.data, c.data);
        copy(cpp.next_cursor, c.next_cursor);
        copy(cpp.has_data, c.has_data);
        copy(cpp.has_next_cursor, c.has_next_cursor);
        copy(cpp.next_cursor_is_null, c.next_cursor_is_null);
    }
};

template <> struct Twin<ApiBuildsStatusesResponse> {
    using C = e2b_api_builds_statuses_response;
    static constexpr auto to_json = e2b_api_builds_statuses_response_to_json;
    static constexpr auto from_json = e2b_api_builds_statuses_response_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.build_statuses, c.build_statuses);
        copy(cpp.has_build_statuses, c.has_build_statuses);
    }
};

template <> struct Twin<ApiConnectSandboxParams> {
    using C = e2b_api_connect_sandbox_params;
    static constexpr auto to_json = e2b_api_connect_sandbox_params_to_json;
    static constexpr auto from_json = e2b_api_connect_sandbox_params_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.timeout, c.timeout);
        copy(cpp.memory, c.memory);
    }
};

template <> struct Twin<ApiDeleteTemplateTagsRequestParams> {
    using C = e2b_api_delete_template_tags_request_params;
    static constexpr auto to_json = e2b_api_delete_template_tags_request_params_to_json;
    static constexpr auto from_json = e2b_api_delete_template_tags_request_params_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.name, c.name);
        copy(cpp.tags, c.tags);
    }
};

template <> struct Twin<ApiError> {
    using C = e2b_api_error;
    static constexpr auto to_json = e2b_api_error_to_json;
    static constexpr auto from_json = e2b_api_error_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.code, c.code);
        copy(cpp.error_code, c.error_code);
        copy(cpp.message, c.message);
        copy(cpp.has_code, c.has_code);
        copy(cpp.has_error_code, c.has_error_code);
        copy(cpp.has_message, c.has_message);
    }
};

template <> struct Twin<ApiMaxTeamMetric> {
    using C = e2b_api_max_team_metric;
    static constexpr auto to_json = e2b_api_max_team_metric_to_json;
    static constexpr auto from_json = e2b_api_max_team_metric_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.timestamp, c.timestamp);
        copy(cpp.timestamp_unix, c.timestamp_unix);
        copy(cpp.value, c.value);
        copy(cpp.has_timestamp, c.has_timestamp);
        copy(cpp.has_timestamp_unix, c.has_timestamp_unix);
        copy(cpp.has_value, c.has_value);
    }
};

template <> struct Twin<ApiNewSandboxParams> {
    using C = e2b_api_new_sandbox_params;
    static constexpr auto to_json = e2b_api_new_sandbox_params_to_json;
    static constexpr auto from_json = e2b_api_new_sandbox_params_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.template_id, c.template_id);
        copy(cpp.timeout, c.timeout);
        copy(cpp.auto_pause, c.auto_pause);
        copy(cpp.auto_pause_memory, c.auto_pause_memory);
        copy(cpp.auto_resume, c.auto_resume);
        copy(cpp.secure, c.secure);
        copy(cpp.allow_internet_access, c.allow_internet_access);
        copy(cpp.network, c.network);
        copy(cpp.metadata, c.metadata);
        copy(cpp.env_vars, c.env_vars);
        copy(cpp.mcp, c.mcp);
        copy(cpp.iam, c.iam);
        copy(cpp.volume_mounts, c.volume_mounts);
        copy(cpp.cpu_count, c.cpu_count);
        copy(cpp.memory_mb, c.memory_mb);
        copy(cpp.mcp_is_null, c.mcp_is_null);
    }
};

template <> struct Twin<ApiNewSecretParams> {
    using C = e2b_api_new_secret_params;
    static constexpr auto to_json = e2b_api_new_secret_params_to_json;
    static constexpr auto from_json = e2b_api_new_secret_params_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.name, c.name);
        copy(cpp.value, c.value);
        copy(cpp.metadata, c.metadata);
    }
};

template <> struct Twin<ApiNewVolumeParams> {
    using C = e2b_api_new_volume_params;
    static constexpr auto to_json = e2b_api_new_volume_params_to_json;
    static constexpr auto from_json = e2b_api_new_volume_params_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.name, c.name);
    }
};

template <> struct Twin<ApiResumedSandboxParams> {
    using C = e2b_api_resumed_sandbox_params;
    static constexpr auto to_json = e2b_api_resumed_sandbox_params_to_json;
    static constexpr auto from_json = e2b_api_resumed_sandbox_params_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.timeout, c.timeout);
        copy(cpp.auto_pause, c.auto_pause);
        copy(cpp.memory, c.memory);
        copy(cpp.cpu_count, c.cpu_count);
        copy(cpp.memory_mb, c.memory_mb);
    }
};

template <> struct Twin<ApiSandbox> {
    using C = e2b_api_sandbox;
    static constexpr auto to_json = e2b_api_sandbox_to_json;
    static constexpr auto from_json = e2b_api_sandbox_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.template_id, c.template_id);
        copy(cpp.sandbox_id, c.sandbox_id);
        copy(cpp.alias, c.alias);
        copy(cpp.client_id, c.client_id);
        copy(cpp.envd_version, c.envd_version);
        copy(cpp.envd_access_token, c.envd_access_token);
        copy(cpp.traffic_access_token, c.traffic_access_token);
        copy(cpp.domain, c.domain);
        copy(cpp.cpu_count, c.cpu_count);
        copy(cpp.memory_mb, c.memory_mb);
        copy(cpp.has_template_id, c.has_template_id);
        copy(cpp.has_sandbox_id, c.has_sandbox_id);
        copy(cpp.has_alias, c.has_alias);
        copy(cpp.has_client_id, c.has_client_id);
        copy(cpp.has_envd_version, c.has_envd_version);
        copy(cpp.has_envd_access_token, c.has_envd_access_token);
        copy(cpp.has_traffic_access_token, c.has_traffic_access_token);
        copy(cpp.traffic_access_token_is_null, c.traffic_access_token_is_null);
        copy(cpp.has_domain, c.has_domain);
        copy(cpp.domain_is_null, c.domain_is_null);
        copy(cpp.has_cpu_count, c.has_cpu_count);
        copy(cpp.has_memory_mb, c.has_memory_mb);
    }
};

template <> struct Twin<ApiSandboxEvent> {
    using C = e2b_api_sandbox_event;
    static constexpr auto to_json = e2b_api_sandbox_event_to_json;
    static constexpr auto from_json = e2b_api_sandbox_event_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.id, c.id);
        copy(cpp.version, c.version);
        copy(cpp.type, c.type);
        copy(cpp.event_category, c.event_category);
        copy(cpp.event_label, c.event_label);
        copy(cpp.event_data, c.event_data);
        copy(cpp.timestamp, c.timestamp);
        copy(cpp.sandbox_id, c.sandbox_id);
        copy(cpp.sandbox_execution_id, c.sandbox_execution_id);
        copy(cpp.sandbox_template_id, c.sandbox_template_id);
        copy(cpp.sandbox_build_id, c.sandbox_build_id);
        copy(cpp.sandbox_team_id, c.sandbox_team_id);
        copy(cpp.has_id, c.has_id);
        copy(cpp.has_version, c.has_version);
        copy(cpp.has_type, c.has_type);
        copy(cpp.has_event_category, c.has_event_category);
        copy(cpp.has_event_label, c.has_event_label);
        copy(cpp.has_event_data, c.has_event_data);
        copy(cpp.event_data_is_null, c.event_data_is_null);
        copy(cpp.has_timestamp, c.has_timestamp);
        copy(cpp.has_sandbox_id, c.has_sandbox_id);
        copy(cpp.has_sandbox_execution_id, c.has_sandbox_execution_id);
        copy(cpp.has_sandbox_template_id, c.has_sandbox_template_id);
        copy(cpp.has_sandbox_build_id, c.has_sandbox_build_id);
        copy(cpp.has_sandbox_team_id, c.has_sandbox_team_id);
    }
};

template <> struct Twin<ApiSandboxForkResult> {
    using C = e2b_api_sandbox_fork_result;
    static constexpr auto to_json = e2b_api_sandbox_fork_result_to_json;
    static constexpr auto from_json = e2b_api_sandbox_fork_result_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.sandbox, c.sandbox);
        copy(cpp.error, c.error);
        copy(cpp.has_sandbox, c.has_sandbox);
        copy(cpp.has_error, c.has_error);
    }
};

template <> struct Twin<ApiSandboxLog> {
    using C = e2b_api_sandbox_log;
    static constexpr auto to_json = e2b_api_sandbox_log_to_json;
    static constexpr auto from_json = e2b_api_sandbox_log_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.timestamp, c.timestamp);
        copy(cpp.line, c.line);
        copy(cpp.has_timestamp, c.has_timestamp);
        copy(cpp.has_line, c.has_line);
    }
};

template <> struct Twin<ApiSandboxLogs> {
    using C = e2b_api_sandbox_logs;
    static constexpr auto to_json = e2b_api_sandbox_logs_to_json;
    static constexpr auto from_json = e2b_api_sandbox_logs_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.logs, c.logs);
        copy(cpp.log_entries, c.log_entries);
        copy(cpp.has_logs, c.has_logs);
        copy(cpp.has_log_entries, c.has_log_entries);
    }
};

template <> struct Twin<ApiSandboxLogsV2Response> {
    using C = e2b_api_sandbox_logs_v2_response;
    static constexpr auto to_json = e2b_api_sandbox_logs_v2_response_to_json;
    static constexpr auto from_json = e2b_api_sandbox_logs_v2_response_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.logs, c.logs);
        copy(cpp.has_logs, c.has_logs);
    }
};

template <> struct Twin<ApiSandboxRefreshRequestParams> {
    using C = e2b_api_sandbox_refresh_request_params;
    static constexpr auto to_json = e2b_api_sandbox_refresh_request_params_to_json;
    static constexpr auto from_json = e2b_api_sandbox_refresh_request_params_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.duration, c.duration);
    }
};

template <> struct Twin<ApiSandboxTimeoutRequestParams> {
    using C = e2b_api_sandbox_timeout_request_params;
    static constexpr auto to_json = e2b_api_sandbox_timeout_request_params_to_json;
    static constexpr auto from_json = e2b_api_sandbox_timeout_request_params_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.timeout, c.timeout);
    }
};

template <> struct Twin<ApiSandboxesWithMetrics> {
    using C = e2b_api_sandboxes_with_metrics;
    static constexpr auto to_json = e2b_api_sandboxes_with_metrics_to_json;
    static constexpr auto from_json = e2b_api_sandboxes_with_metrics_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.sandboxes, c.sandboxes);
        copy(cpp.has_sandboxes, c.has_sandboxes);
    }
};

template <> struct Twin<ApiSecretUpdateParams> {
    using C = e2b_api_secret_update_params;
    static constexpr auto to_json = e2b_api_secret_update_params_to_json;
    static constexpr auto from_json = e2b_api_secret_update_params_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.value, c.value);
        copy(cpp.metadata, c.metadata);
    }
};

template <> struct Twin<ApiTeamMetric> {
    using C = e2b_api_team_metric;
    static constexpr auto to_json = e2b_api_team_metric_to_json;
    static constexpr auto from_json = e2b_api_team_metric_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.timestamp, c.timestamp);
        copy(cpp.timestamp_unix, c.timestamp_unix);
        copy(cpp.concurrent_sandboxes, c.concurrent_sandboxes);
        copy(cpp.sandbox_start_rate, c.sandbox_start_rate);
        copy(cpp.has_timestamp, c.has_timestamp);
        copy(cpp.has_timestamp_unix, c.has_timestamp_unix);
        copy(cpp.has_concurrent_sandboxes, c.has_concurrent_sandboxes);
        copy(cpp.has_sandbox_start_rate, c.has_sandbox_start_rate);
    }
};

template <> struct Twin<ApiTeamUser> {
    using C = e2b_api_team_user;
    static constexpr auto to_json = e2b_api_team_user_to_json;
    static constexpr auto from_json = e2b_api_team_user_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.id, c.id);
        copy(cpp.email, c.email);
        copy(cpp.has_id, c.has_id);
        copy(cpp.has_email, c.has_email);
        copy(cpp.email_is_null, c.email_is_null);
    }
};

template <> struct Twin<ApiTemplate> {
    using C = e2b_api_template;
    static constexpr auto to_json = e2b_api_template_to_json;
    static constexpr auto from_json = e2b_api_template_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.template_id, c.template_id);
        copy(cpp.build_id, c.build_id);
        copy(cpp.cpu_count, c.cpu_count);
        copy(cpp.memory_mb, c.memory_mb);
        copy(cpp.disk_size_mb, c.disk_size_mb);
        copy(cpp.public_, c.public_);
        copy(cpp.aliases, c.aliases);
        copy(cpp.names, c.names);
        copy(cpp.created_at, c.created_at);
        copy(cpp.updated_at, c.updated_at);
        copy(cpp.created_by, c.created_by);
        copy(cpp.last_spawned_at, c.last_spawned_at);
        copy(cpp.spawn_count, c.spawn_count);
        copy(cpp.build_count, c.build_count);
        copy(cpp.envd_version, c.envd_version);
        copy(cpp.build_status, c.build_status);
        copy(cpp.build_status_text, c.build_status_text);
        copy(cpp.is_default, c.is_default);
        copy(cpp.description, c.description);
        copy(cpp.max_cpu_count, c.max_cpu_count);
        copy(cpp.max_memory_mb, c.max_memory_mb);
        copy(cpp.has_template_id, c.has_template_id);
        copy(cpp.has_build_id, c.has_build_id);
        copy(cpp.has_cpu_count, c.has_cpu_count);
        copy(cpp.has_memory_mb, c.has_memory_mb);
        copy(cpp.has_disk_size_mb, c.has_disk_size_mb);
        copy(cpp.has_public, c.has_public);
        copy(cpp.has_aliases, c.has_aliases);
        copy(cpp.has_names, c.has_names);
        copy(cpp.has_created_at, c.has_created_at);
        copy(cpp.has_updated_at, c.has_updated_at);
        copy(cpp.has_created_by, c.has_created_by);
        copy(cpp.created_by_is_null, c.created_by_is_null);
        copy(cpp.has_last_spawned_at, c.has_last_spawned_at);
        copy(cpp.last_spawned_at_is_null, c.last_spawned_at_is_null);
        copy(cpp.has_spawn_count, c.has_spawn_count);
        copy(cpp.has_build_count, c.has_build_count);
        copy(cpp.has_envd_version, c.has_envd_version);
        copy(cpp.has_build_status, c.has_build_status);
        copy(cpp.has_is_default, c.has_is_default);
        copy(cpp.has_description, c.has_description);
        copy(cpp.has_max_cpu_count, c.has_max_cpu_count);
        copy(cpp.has_max_memory_mb, c.has_max_memory_mb);
    }
};

template <> struct Twin<ApiTemplateAliasResponse> {
    using C = e2b_api_template_alias_response;
    static constexpr auto to_json = e2b_api_template_alias_response_to_json;
    static constexpr auto from_json = e2b_api_template_alias_response_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.template_id, c.template_id);
        copy(cpp.public_, c.public_);
        copy(cpp.has_template_id, c.has_template_id);
        copy(cpp.has_public, c.has_public);
    }
};

template <> struct Twin<ApiTemplateBuild> {
    using C = e2b_api_template_build;
    static constexpr auto to_json = e2b_api_template_build_to_json;
    static constexpr auto from_json = e2b_api_template_build_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.build_id, c.build_id);
        copy(cpp.status, c.status);
        copy(cpp.status_text, c.status_text);
        copy(cpp.created_at, c.created_at);
        copy(cpp.updated_at, c.updated_at);
        copy(cpp.finished_at, c.finished_at);
        copy(cpp.cpu_count, c.cpu_count);
        copy(cpp.memory_mb, c.memory_mb);
        copy(cpp.disk_size_mb, c.disk_size_mb);
        copy(cpp.envd_version, c.envd_version);
        copy(cpp.max_cpu_count, c.max_cpu_count);
        copy(cpp.max_memory_mb, c.max_memory_mb);
        copy(cpp.has_build_id, c.has_build_id);
        copy(cpp.has_status, c.has_status);
        copy(cpp.has_created_at, c.has_created_at);
        copy(cpp.has_updated_at, c.has_updated_at);
        copy(cpp.has_finished_at, c.has_finished_at);
        copy(cpp.has_cpu_count, c.has_cpu_count);
        copy(cpp.has_memory_mb, c.has_memory_mb);
        copy(cpp.has_disk_size_mb, c.has_disk_size_mb);
        copy(cpp.has_envd_version, c.has_envd_version);
        copy(cpp.has_max_cpu_count, c.has_max_cpu_count);
        copy(cpp.has_max_memory_mb, c.has_max_memory_mb);
    }
};

template <> struct Twin<ApiTemplateBuildFileUpload> {
    using C = e2b_api_template_build_file_upload;
    static constexpr auto to_json = e2b_api_template_build_file_upload_to_json;
    static constexpr auto from_json = e2b_api_template_build_file_upload_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.present, c.present);
        copy(cpp.url, c.url);
        copy(cpp.headers, c.headers);
        copy(cpp.has_present, c.has_present);
        copy(cpp.has_url, c.has_url);
        copy(cpp.has_headers, c.has_headers);
    }
};

template <> struct Twin<ApiTemplateBuildInfo> {
    using C = e2b_api_template_build_info;
    static constexpr auto to_json = e2b_api_template_build_info_to_json;
    static constexpr auto from_json = e2b_api_template_build_info_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.logs, c.logs);
        copy(cpp.log_entries, c.log_entries);
        copy(cpp.template_id, c.template_id);
        copy(cpp.build_id, c.build_id);
        copy(cpp.status, c.status);
        copy(cpp.status_text, c.status_text);
        copy(cpp.reason, c.reason);
        copy(cpp.has_logs, c.has_logs);
        copy(cpp.has_log_entries, c.has_log_entries);
        copy(cpp.has_template_id, c.has_template_id);
        copy(cpp.has_build_id, c.has_build_id);
        copy(cpp.has_status, c.has_status);
        copy(cpp.has_reason, c.has_reason);
    }
};

template <> struct Twin<ApiTemplateBuildLogsResponse> {
    using C = e2b_api_template_build_logs_response;
    static constexpr auto to_json = e2b_api_template_build_logs_response_to_json;
    static constexpr auto from_json = e2b_api_template_build_logs_response_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.logs, c.logs);
        copy(cpp.has_logs, c.has_logs);
    }
};

template <> struct Twin<ApiTemplateBuildRequestV3Params> {
    using C = e2b_api_template_build_request_v3_params;
    static constexpr auto to_json = e2b_api_template_build_request_v3_params_to_json;
    static constexpr auto from_json = e2b_api_template_build_request_v3_params_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.name, c.name);
        copy(cpp.tags, c.tags);
        copy(cpp.alias, c.alias);
        copy(cpp.team_id, c.team_id);
        copy(cpp.cpu_count, c.cpu_count);
        copy(cpp.memory_mb, c.memory_mb);
        copy(cpp.max_cpu_count, c.max_cpu_count);
        copy(cpp.max_memory_mb, c.max_memory_mb);
        copy(cpp.min_free_disk_mb, c.min_free_disk_mb);
    }
};

template <> struct Twin<ApiTemplateStepParams> {
    using C = e2b_api_template_step_params;
    static constexpr auto to_json = e2b_api_template_step_params_to_json;
    static constexpr auto from_json = e2b_api_template_step_params_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.type, c.type);
        copy(cpp.args, c.args);
        copy(cpp.files_hash, c.files_hash);
        copy(cpp.force, c.force);
    }
};

template <> struct Twin<ApiTemplateBuildStartV2Params> {
    using C = e2b_api_template_build_start_v2_params;
    static constexpr auto to_json = e2b_api_template_build_start_v2_params_to_json;
    static constexpr auto from_json = e2b_api_template_build_start_v2_params_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.from_image, c.from_image);
        copy(cpp.from_template, c.from_template);
        copy(cpp.from_image_registry, c.from_image_registry);
        copy(cpp.force, c.force);
        copy(cpp.steps, c.steps);
        copy(cpp.start_cmd, c.start_cmd);
        copy(cpp.ready_cmd, c.ready_cmd);
    }
};

template <> struct Twin<ApiTemplateBuildWithTags> {
    using C = e2b_api_template_build_with_tags;
    static constexpr auto to_json = e2b_api_template_build_with_tags_to_json;
    static constexpr auto from_json = e2b_api_template_build_with_tags_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.build_id, c.build_id);
        copy(cpp.status, c.status);
        copy(cpp.status_text, c.status_text);
        copy(cpp.created_at, c.created_at);
        copy(cpp.updated_at, c.updated_at);
        copy(cpp.finished_at, c.finished_at);
        copy(cpp.cpu_count, c.cpu_count);
        copy(cpp.memory_mb, c.memory_mb);
        copy(cpp.disk_size_mb, c.disk_size_mb);
        copy(cpp.envd_version, c.envd_version);
        copy(cpp.max_cpu_count, c.max_cpu_count);
        copy(cpp.max_memory_mb, c.max_memory_mb);
        copy(cpp.tags, c.tags);
        copy(cpp.has_build_id, c.has_build_id);
        copy(cpp.has_status, c.has_status);
        copy(cpp.has_created_at, c.has_created_at);
        copy(cpp.has_updated_at, c.has_updated_at);
        copy(cpp.has_finished_at, c.has_finished_at);
        copy(cpp.has_cpu_count, c.has_cpu_count);
        copy(cpp.has_memory_mb, c.has_memory_mb);
        copy(cpp.has_disk_size_mb, c.has_disk_size_mb);
        copy(cpp.has_envd_version, c.has_envd_version);
        copy(cpp.has_max_cpu_count, c.has_max_cpu_count);
        copy(cpp.has_max_memory_mb, c.has_max_memory_mb);
        copy(cpp.has_tags, c.has_tags);
    }
};

template <> struct Twin<ApiTemplateSearchResponse> {
    using C = e2b_api_template_search_response;
    static constexpr auto to_json = e2b_api_template_search_response_to_json;
    static constexpr auto from_json = e2b_api_template_search_response_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.data, c.data);
        copy(cpp.next_cursor, c.next_cursor);
        copy(cpp.has_data, c.has_data);
        copy(cpp.has_next_cursor, c.has_next_cursor);
        copy(cpp.next_cursor_is_null, c.next_cursor_is_null);
    }
};

template <> struct Twin<ApiTemplateTagAssignment> {
    using C = e2b_api_template_tag_assignment;
    static constexpr auto to_json = e2b_api_template_tag_assignment_to_json;
    static constexpr auto from_json = e2b_api_template_tag_assignment_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.assignment_id, c.assignment_id);
        copy(cpp.build_id, c.build_id);
        copy(cpp.assigned_at, c.assigned_at);
        copy(cpp.build_created_at, c.build_created_at);
        copy(cpp.build_finished_at, c.build_finished_at);
        copy(cpp.has_assignment_id, c.has_assignment_id);
        copy(cpp.has_build_id, c.has_build_id);
        copy(cpp.has_assigned_at, c.has_assigned_at);
        copy(cpp.has_build_created_at, c.has_build_created_at);
        copy(cpp.has_build_finished_at, c.has_build_finished_at);
        copy(cpp.build_finished_at_is_null, c.build_finished_at_is_null);
    }
};

template <> struct Twin<ApiTemplateTagAssignmentsResponse> {
    using C = e2b_api_template_tag_assignments_response;
    static constexpr auto to_json = e2b_api_template_tag_assignments_response_to_json;
    static constexpr auto from_json = e2b_api_template_tag_assignments_response_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.data, c.data);
        copy(cpp.next_cursor, c.next_cursor);
        copy(cpp.has_data, c.has_data);
        copy(cpp.has_next_cursor, c.has_next_cursor);
        copy(cpp.next_cursor_is_null, c.next_cursor_is_null);
    }
};

template <> struct Twin<ApiTemplateTagExistsResponse> {
    using C = e2b_api_template_tag_exists_response;
    static constexpr auto to_json = e2b_api_template_tag_exists_response_to_json;
    static constexpr auto from_json = e2b_api_template_tag_exists_response_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.exists, c.exists);
        copy(cpp.normalized_tag, c.normalized_tag);
        copy(cpp.has_exists, c.has_exists);
        copy(cpp.has_normalized_tag, c.has_normalized_tag);
    }
};

template <> struct Twin<ApiTemplateTagGroup> {
    using C = e2b_api_template_tag_group;
    static constexpr auto to_json = e2b_api_template_tag_group_to_json;
    static constexpr auto from_json = e2b_api_template_tag_group_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.tag, c.tag);
        copy(cpp.assignments, c.assignments);
        copy(cpp.has_more, c.has_more);
        copy(cpp.has_tag, c.has_tag);
        copy(cpp.has_assignments, c.has_assignments);
        copy(cpp.has_has_more, c.has_has_more);
    }
};

template <> struct Twin<ApiTemplateTagGroupsResponse> {
    using C = e2b_api_template_tag_groups_response;
    static constexpr auto to_json = e2b_api_template_tag_groups_response_to_json;
    static constexpr auto from_json = e2b_api_template_tag_groups_response_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.tags, c.tags);
        copy(cpp.next_cursor, c.next_cursor);
        copy(cpp.has_tags, c.has_tags);
        copy(cpp.has_next_cursor, c.has_next_cursor);
        copy(cpp.next_cursor_is_null, c.next_cursor_is_null);
    }
};

template <> struct Twin<ApiTemplateTagsCountResponse> {
    using C = e2b_api_template_tags_count_response;
    static constexpr auto to_json = e2b_api_template_tags_count_response_to_json;
    static constexpr auto from_json = e2b_api_template_tags_count_response_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.total, c.total);
        copy(cpp.has_total, c.has_total);
    }
};

template <> struct Twin<ApiTemplateUpdateRequestParams> {
    using C = e2b_api_template_update_request_params;
    static constexpr auto to_json = e2b_api_template_update_request_params_to_json;
    static constexpr auto from_json = e2b_api_template_update_request_params_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.public_, c.public_);
    }
};

template <> struct Twin<ApiTemplateUpdateResponse> {
    using C = e2b_api_template_update_response;
    static constexpr auto to_json = e2b_api_template_update_response_to_json;
    static constexpr auto from_json = e2b_api_template_update_response_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.names, c.names);
        copy(cpp.has_names, c.has_names);
    }
};

template <> struct Twin<ApiTemplateV2> {
    using C = e2b_api_template_v2;
    static constexpr auto to_json = e2b_api_template_v2_to_json;
    static constexpr auto from_json = e2b_api_template_v2_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.template_id, c.template_id);
        copy(cpp.names, c.names);
        copy(cpp.public_, c.public_);
        copy(cpp.created_at, c.created_at);
        copy(cpp.updated_at, c.updated_at);
        copy(cpp.created_by, c.created_by);
        copy(cpp.last_spawned_at, c.last_spawned_at);
        copy(cpp.spawn_count, c.spawn_count);
        copy(cpp.build_count, c.build_count);
        copy(cpp.is_default, c.is_default);
        copy(cpp.description, c.description);
        copy(cpp.build_status, c.build_status);
        copy(cpp.build_status_text, c.build_status_text);
        copy(cpp.default_build, c.default_build);
        copy(cpp.has_template_id, c.has_template_id);
        copy(cpp.has_names, c.has_names);
        copy(cpp.has_public, c.has_public);
        copy(cpp.has_created_at, c.has_created_at);
        copy(cpp.has_updated_at, c.has_updated_at);
        copy(cpp.has_created_by, c.has_created_by);
        copy(cpp.created_by_is_null, c.created_by_is_null);
        copy(cpp.has_last_spawned_at, c.has_last_spawned_at);
        copy(cpp.last_spawned_at_is_null, c.last_spawned_at_is_null);
        copy(cpp.has_spawn_count, c.has_spawn_count);
        copy(cpp.has_build_count, c.has_build_count);
        copy(cpp.has_is_default, c.has_is_default);
        copy(cpp.has_description, c.has_description);
        copy(cpp.has_build_status, c.has_build_status);
        copy(cpp.has_default_build, c.has_default_build);
    }
};

template <> struct Twin<ApiTemplateWithBuilds> {
    using C = e2b_api_template_with_builds;
    static constexpr auto to_json = e2b_api_template_with_builds_to_json;
    static constexpr auto from_json = e2b_api_template_with_builds_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.template_id, c.template_id);
        copy(cpp.build_id, c.build_id);
        copy(cpp.cpu_count, c.cpu_count);
        copy(cpp.memory_mb, c.memory_mb);
        copy(cpp.disk_size_mb, c.disk_size_mb);
        copy(cpp.public_, c.public_);
        copy(cpp.aliases, c.aliases);
        copy(cpp.names, c.names);
        copy(cpp.created_at, c.created_at);
        copy(cpp.updated_at, c.updated_at);
        copy(cpp.created_by, c.created_by);
        copy(cpp.last_spawned_at, c.last_spawned_at);
        copy(cpp.spawn_count, c.spawn_count);
        copy(cpp.build_count, c.build_count);
        copy(cpp.envd_version, c.envd_version);
        copy(cpp.build_status, c.build_status);
        copy(cpp.build_status_text, c.build_status_text);
        copy(cpp.is_default, c.is_default);
        copy(cpp.description, c.description);
        copy(cpp.max_cpu_count, c.max_cpu_count);
        copy(cpp.max_memory_mb, c.max_memory_mb);
        copy(cpp.builds, c.builds);
        copy(cpp.has_template_id, c.has_template_id);
        copy(cpp.has_build_id, c.has_build_id);
        copy(cpp.has_cpu_count, c.has_cpu_count);
        copy(cpp.has_memory_mb, c.has_memory_mb);
        copy(cpp.has_disk_size_mb, c.has_disk_size_mb);
        copy(cpp.has_public, c.has_public);
        copy(cpp.has_aliases, c.has_aliases);
        copy(cpp.has_names, c.has_names);
        copy(cpp.has_created_at, c.has_created_at);
        copy(cpp.has_updated_at, c.has_updated_at);
        copy(cpp.has_created_by, c.has_created_by);
        copy(cpp.created_by_is_null, c.created_by_is_null);
        copy(cpp.has_last_spawned_at, c.has_last_spawned_at);
        copy(cpp.last_spawned_at_is_null, c.last_spawned_at_is_null);
        copy(cpp.has_spawn_count, c.has_spawn_count);
        copy(cpp.has_build_count, c.has_build_count);
        copy(cpp.has_envd_version, c.has_envd_version);
        copy(cpp.has_build_status, c.has_build_status);
        copy(cpp.has_is_default, c.has_is_default);
        copy(cpp.has_description, c.has_description);
        copy(cpp.has_max_cpu_count, c.has_max_cpu_count);
        copy(cpp.has_max_memory_mb, c.has_max_memory_mb);
        copy(cpp.has_builds, c.has_builds);
    }
};

template <> struct Twin<ApiWebhookConfigurationParams> {
    using C = e2b_api_webhook_configuration_params;
    static constexpr auto to_json = e2b_api_webhook_configuration_params_to_json;
    static constexpr auto from_json = e2b_api_webhook_configuration_params_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.enabled, c.enabled);
        copy(cpp.name, c.name);
        copy(cpp.url, c.url);
        copy(cpp.events, c.events);
        copy(cpp.signature_secret, c.signature_secret);
    }
};

template <> struct Twin<ApiWebhookCreateParams> {
    using C = e2b_api_webhook_create_params;
    static constexpr auto to_json = e2b_api_webhook_create_params_to_json;
    static constexpr auto from_json = e2b_api_webhook_create_params_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.name, c.name);
        copy(cpp.url, c.url);
        copy(cpp.events, c.events);
        copy(cpp.enabled, c.enabled);
        copy(cpp.signature_secret, c.signature_secret);
    }
};

template <> struct Twin<ApiWebhookCreation> {
    using C = e2b_api_webhook_creation;
    static constexpr auto to_json = e2b_api_webhook_creation_to_json;
    static constexpr auto from_json = e2b_api_webhook_creation_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.id, c.id);
        copy(cpp.name, c.name);
        copy(cpp.created_at, c.created_at);
        copy(cpp.team_id, c.team_id);
        copy(cpp.url, c.url);
        copy(cpp.enabled, c.enabled);
        copy(cpp.events, c.events);
        copy(cpp.has_id, c.has_id);
        copy(cpp.has_name, c.has_name);
        copy(cpp.has_created_at, c.has_created_at);
        copy(cpp.has_team_id, c.has_team_id);
        copy(cpp.has_url, c.has_url);
        copy(cpp.has_enabled, c.has_enabled);
        copy(cpp.has_events, c.has_events);
    }
};

template <> struct Twin<ApiWebhookDelivery> {
    using C = e2b_api_webhook_delivery;
    static constexpr auto to_json = e2b_api_webhook_delivery_to_json;
    static constexpr auto from_json = e2b_api_webhook_delivery_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.id, c.id);
        copy(cpp.team_id, c.team_id);
        copy(cpp.webhook_id, c.webhook_id);
        copy(cpp.event_id, c.event_id);
        copy(cpp.sandbox_id, c.sandbox_id);
        copy(cpp.event_type, c.event_type);
        copy(cpp.status, c.status);
        copy(cpp.status_text, c.status_text);
        copy(cpp.duration_ms, c.duration_ms);
        copy(cpp.request_body, c.request_body);
        copy(cpp.request_headers, c.request_headers);
        copy(cpp.request_url, c.request_url);
        copy(cpp.response_body, c.response_body);
        copy(cpp.response_headers, c.response_headers);
        copy(cpp.response_http_status_code, c.response_http_status_code);
        copy(cpp.error_class, c.error_class);
        copy(cpp.error_class_text, c.error_class_text);
        copy(cpp.error_message, c.error_message);
        copy(cpp.timestamp, c.timestamp);
        copy(cpp.has_id, c.has_id);
        copy(cpp.has_team_id, c.has_team_id);
        copy(cpp.has_webhook_id, c.has_webhook_id);
        copy(cpp.has_event_id, c.has_event_id);
        copy(cpp.has_sandbox_id, c.has_sandbox_id);
        copy(cpp.has_event_type, c.has_event_type);
        copy(cpp.has_status, c.has_status);
        copy(cpp.has_duration_ms, c.has_duration_ms);
        copy(cpp.has_request_body, c.has_request_body);
        copy(cpp.has_request_headers, c.has_request_headers);
        copy(cpp.has_request_url, c.has_request_url);
        copy(cpp.has_response_body, c.has_response_body);
        copy(cpp.response_body_is_null, c.response_body_is_null);
        copy(cpp.has_response_headers, c.has_response_headers);
        copy(cpp.response_headers_is_null, c.response_headers_is_null);
        copy(cpp.has_response_http_status_code, c.has_response_http_status_code);
        copy(cpp.response_http_status_code_is_null, c.response_http_status_code_is_null);
        copy(cpp.has_error_class, c.has_error_class);
        copy(cpp.error_class_is_null, c.error_class_is_null);
        copy(cpp.has_error_message, c.has_error_message);
        copy(cpp.error_message_is_null, c.error_message_is_null);
        copy(cpp.has_timestamp, c.has_timestamp);
    }
};

template <> struct Twin<ApiWebhookDeliveryGroup> {
    using C = e2b_api_webhook_delivery_group;
    static constexpr auto to_json = e2b_api_webhook_delivery_group_to_json;
    static constexpr auto from_json = e2b_api_webhook_delivery_group_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.event_id, c.event_id);
        copy(cpp.event_type, c.event_type);
        copy(cpp.sandbox_id, c.sandbox_id);
        copy(cpp.attempts, c.attempts);
        copy(cpp.has_event_id, c.has_event_id);
        copy(cpp.has_event_type, c.has_event_type);
        copy(cpp.has_sandbox_id, c.has_sandbox_id);
        copy(cpp.has_attempts, c.has_attempts);
    }
};

template <> struct Twin<ApiWebhookDeliveriesListPayload> {
    using C = e2b_api_webhook_deliveries_list_payload;
    static constexpr auto to_json = e2b_api_webhook_deliveries_list_payload_to_json;
    static constexpr auto from_json = e2b_api_webhook_deliveries_list_payload_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.data, c.data);
        copy(cpp.next_cursor, c.next_cursor);
        copy(cpp.has_data, c.has_data);
        copy(cpp.has_next_cursor, c.has_next_cursor);
        copy(cpp.next_cursor_is_null, c.next_cursor_is_null);
    }
};

template <> struct Twin<ApiWebhookDeliveryDurationStats> {
    using C = e2b_api_webhook_delivery_duration_stats;
    static constexpr auto to_json = e2b_api_webhook_delivery_duration_stats_to_json;
    static constexpr auto from_json = e2b_api_webhook_delivery_duration_stats_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.minimum, c.minimum);
        copy(cpp.average, c.average);
        copy(cpp.maximum, c.maximum);
        copy(cpp.has_minimum, c.has_minimum);
        copy(cpp.has_average, c.has_average);
        copy(cpp.has_maximum, c.has_maximum);
    }
};

template <> struct Twin<ApiWebhookDeliveryStatsBucket> {
    using C = e2b_api_webhook_delivery_stats_bucket;
    static constexpr auto to_json = e2b_api_webhook_delivery_stats_bucket_to_json;
    static constexpr auto from_json = e2b_api_webhook_delivery_stats_bucket_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.timestamp, c.timestamp);
        copy(cpp.total, c.total);
        copy(cpp.failed, c.failed);
        copy(cpp.duration_ms, c.duration_ms);
        copy(cpp.has_timestamp, c.has_timestamp);
        copy(cpp.has_total, c.has_total);
        copy(cpp.has_failed, c.has_failed);
        copy(cpp.has_duration_ms, c.has_duration_ms);
    }
};

template <> struct Twin<ApiWebhookDeliveryStats> {
    using C = e2b_api_webhook_delivery_stats;
    static constexpr auto to_json = e2b_api_webhook_delivery_stats_to_json;
    static constexpr auto from_json = e2b_api_webhook_delivery_stats_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.buckets, c.buckets);
        copy(cpp.total, c.total);
        copy(cpp.failed, c.failed);
        copy(cpp.duration_ms, c.duration_ms);
        copy(cpp.has_buckets, c.has_buckets);
        copy(cpp.has_total, c.has_total);
        copy(cpp.has_failed, c.has_failed);
        copy(cpp.has_duration_ms, c.has_duration_ms);
    }
};

template <> struct Twin<ApiWebhookDetail> {
    using C = e2b_api_webhook_detail;
    static constexpr auto to_json = e2b_api_webhook_detail_to_json;
    static constexpr auto from_json = e2b_api_webhook_detail_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.id, c.id);
        copy(cpp.team_id, c.team_id);
        copy(cpp.name, c.name);
        copy(cpp.created_at, c.created_at);
        copy(cpp.url, c.url);
        copy(cpp.enabled, c.enabled);
        copy(cpp.events, c.events);
        copy(cpp.has_id, c.has_id);
        copy(cpp.has_team_id, c.has_team_id);
        copy(cpp.has_name, c.has_name);
        copy(cpp.has_created_at, c.has_created_at);
        copy(cpp.has_url, c.has_url);
        copy(cpp.has_enabled, c.has_enabled);
        copy(cpp.has_events, c.has_events);
    }
};

template <> struct Twin<EnvdComposeRequestParams> {
    using C = e2b_envd_compose_request_params;
    static constexpr auto to_json = e2b_envd_compose_request_params_to_json;
    static constexpr auto from_json = e2b_envd_compose_request_params_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.source_paths, c.source_paths);
        copy(cpp.destination, c.destination);
        copy(cpp.username, c.username);
    }
};

template <> struct Twin<EnvdOomKill> {
    using C = e2b_envd_oom_kill;
    static constexpr auto to_json = e2b_envd_oom_kill_to_json;
    static constexpr auto from_json = e2b_envd_oom_kill_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.seq, c.seq);
        copy(cpp.process, c.process);
        copy(cpp.has_seq, c.has_seq);
        copy(cpp.has_process, c.has_process);
    }
};

template <> struct Twin<EnvdResourceUsage> {
    using C = e2b_envd_resource_usage;
    static constexpr auto to_json = e2b_envd_resource_usage_to_json;
    static constexpr auto from_json = e2b_envd_resource_usage_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.ts, c.ts);
        copy(cpp.cpu_count, c.cpu_count);
        copy(cpp.cpu_used_pct, c.cpu_used_pct);
        copy(cpp.cpu_possible, c.cpu_possible);
        copy(cpp.cpu_target, c.cpu_target);
        copy(cpp.cpu_target_attempts, c.cpu_target_attempts);
        copy(cpp.cpu_write_pending_ms, c.cpu_write_pending_ms);
        copy(cpp.mem_total, c.mem_total);
        copy(cpp.mem_used, c.mem_used);
        copy(cpp.mem_cache, c.mem_cache);
        copy(cpp.mem_total_mib, c.mem_total_mib);
        copy(cpp.mem_used_mib, c.mem_used_mib);
        copy(cpp.mem_limit, c.mem_limit);
        copy(cpp.mem_movable, c.mem_movable);
        copy(cpp.mem_kernel, c.mem_kernel);
        copy(cpp.mem_online_policy, c.mem_online_policy);
        copy(cpp.disk_used, c.disk_used);
        copy(cpp.disk_total, c.disk_total);
        copy(cpp.oom_kills, c.oom_kills);
        copy(cpp.has_ts, c.has_ts);
        copy(cpp.has_cpu_count, c.has_cpu_count);
        copy(cpp.has_cpu_used_pct, c.has_cpu_used_pct);
        copy(cpp.has_cpu_possible, c.has_cpu_possible);
        copy(cpp.has_cpu_target, c.has_cpu_target);
        copy(cpp.has_cpu_target_attempts, c.has_cpu_target_attempts);
        copy(cpp.has_cpu_write_pending_ms, c.has_cpu_write_pending_ms);
        copy(cpp.has_mem_total, c.has_mem_total);
        copy(cpp.has_mem_used, c.has_mem_used);
        copy(cpp.has_mem_cache, c.has_mem_cache);
        copy(cpp.has_mem_total_mib, c.has_mem_total_mib);
        copy(cpp.has_mem_used_mib, c.has_mem_used_mib);
        copy(cpp.has_mem_limit, c.has_mem_limit);
        copy(cpp.has_mem_movable, c.has_mem_movable);
        copy(cpp.has_mem_kernel, c.has_mem_kernel);
        copy(cpp.has_mem_online_policy, c.has_mem_online_policy);
        copy(cpp.has_disk_used, c.has_disk_used);
        copy(cpp.has_disk_total, c.has_disk_total);
        copy(cpp.has_oom_kills, c.has_oom_kills);
    }
};

template <> struct Twin<FilesystemCreateWatcherRequestParams> {
    using C = e2b_filesystem_create_watcher_request_params;
    static constexpr auto to_json = e2b_filesystem_create_watcher_request_params_to_json;
    static constexpr auto from_json = e2b_filesystem_create_watcher_request_params_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.path, c.path);
        copy(cpp.recursive, c.recursive);
        copy(cpp.include_entry, c.include_entry);
        copy(cpp.allow_network_mounts, c.allow_network_mounts);
    }
};

template <> struct Twin<FilesystemCreateWatcherResponse> {
    using C = e2b_filesystem_create_watcher_response;
    static constexpr auto to_json = e2b_filesystem_create_watcher_response_to_json;
    static constexpr auto from_json = e2b_filesystem_create_watcher_response_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.watcher_id, c.watcher_id);
        copy(cpp.has_watcher_id, c.has_watcher_id);
    }
};

template <> struct Twin<FilesystemGetWatcherEventsRequestParams> {
    using C = e2b_filesystem_get_watcher_events_request_params;
    static constexpr auto to_json = e2b_filesystem_get_watcher_events_request_params_to_json;
    static constexpr auto from_json = e2b_filesystem_get_watcher_events_request_params_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.watcher_id, c.watcher_id);
    }
};

template <> struct Twin<FilesystemGetWatcherEventsResponse> {
    using C = e2b_filesystem_get_watcher_events_response;
    static constexpr auto to_json = e2b_filesystem_get_watcher_events_response_to_json;
    static constexpr auto from_json = e2b_filesystem_get_watcher_events_response_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.events, c.events);
        copy(cpp.has_events, c.has_events);
    }
};

template <> struct Twin<FilesystemListDirRequestParams> {
    using C = e2b_filesystem_list_dir_request_params;
    static constexpr auto to_json = e2b_filesystem_list_dir_request_params_to_json;
    static constexpr auto from_json = e2b_filesystem_list_dir_request_params_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.path, c.path);
        copy(cpp.depth, c.depth);
    }
};

template <> struct Twin<FilesystemListDirResponse> {
    using C = e2b_filesystem_list_dir_response;
    static constexpr auto to_json = e2b_filesystem_list_dir_response_to_json;
    static constexpr auto from_json = e2b_filesystem_list_dir_response_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.entries, c.entries);
        copy(cpp.has_entries, c.has_entries);
    }
};

template <> struct Twin<FilesystemMakeDirRequestParams> {
    using C = e2b_filesystem_make_dir_request_params;
    static constexpr auto to_json = e2b_filesystem_make_dir_request_params_to_json;
    static constexpr auto from_json = e2b_filesystem_make_dir_request_params_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.path, c.path);
    }
};

template <> struct Twin<FilesystemMakeDirResponse> {
    using C = e2b_filesystem_make_dir_response;
    static constexpr auto to_json = e2b_filesystem_make_dir_response_to_json;
    static constexpr auto from_json = e2b_filesystem_make_dir_response_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.entry, c.entry);
        copy(cpp.has_entry, c.has_entry);
    }
};

template <> struct Twin<FilesystemMoveRequestParams> {
    using C = e2b_filesystem_move_request_params;
    static constexpr auto to_json = e2b_filesystem_move_request_params_to_json;
    static constexpr auto from_json = e2b_filesystem_move_request_params_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.source, c.source);
        copy(cpp.destination, c.destination);
    }
};

template <> struct Twin<FilesystemMoveResponse> {
    using C = e2b_filesystem_move_response;
    static constexpr auto to_json = e2b_filesystem_move_response_to_json;
    static constexpr auto from_json = e2b_filesystem_move_response_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.entry, c.entry);
        copy(cpp.has_entry, c.has_entry);
    }
};

template <> struct Twin<FilesystemRemoveRequestParams> {
    using C = e2b_filesystem_remove_request_params;
    static constexpr auto to_json = e2b_filesystem_remove_request_params_to_json;
    static constexpr auto from_json = e2b_filesystem_remove_request_params_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.path, c.path);
    }
};

template <> struct Twin<FilesystemRemoveResponse> {
    using C = e2b_filesystem_remove_response;
    static constexpr auto to_json = e2b_filesystem_remove_response_to_json;
    static constexpr auto from_json = e2b_filesystem_remove_response_from_json;
    template <class... Any> static void pair(Any &...) {}
};

template <> struct Twin<FilesystemRemoveWatcherRequestParams> {
    using C = e2b_filesystem_remove_watcher_request_params;
    static constexpr auto to_json = e2b_filesystem_remove_watcher_request_params_to_json;
    static constexpr auto from_json = e2b_filesystem_remove_watcher_request_params_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.watcher_id, c.watcher_id);
    }
};

template <> struct Twin<FilesystemRemoveWatcherResponse> {
    using C = e2b_filesystem_remove_watcher_response;
    static constexpr auto to_json = e2b_filesystem_remove_watcher_response_to_json;
    static constexpr auto from_json = e2b_filesystem_remove_watcher_response_from_json;
    template <class... Any> static void pair(Any &...) {}
};

template <> struct Twin<FilesystemStatRequestParams> {
    using C = e2b_filesystem_stat_request_params;
    static constexpr auto to_json = e2b_filesystem_stat_request_params_to_json;
    static constexpr auto from_json = e2b_filesystem_stat_request_params_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.path, c.path);
    }
};

template <> struct Twin<FilesystemStatResponse> {
    using C = e2b_filesystem_stat_response;
    static constexpr auto to_json = e2b_filesystem_stat_response_to_json;
    static constexpr auto from_json = e2b_filesystem_stat_response_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.entry, c.entry);
        copy(cpp.has_entry, c.has_entry);
    }
};

template <> struct Twin<FilesystemWatchDirRequestParams> {
    using C = e2b_filesystem_watch_dir_request_params;
    static constexpr auto to_json = e2b_filesystem_watch_dir_request_params_to_json;
    static constexpr auto from_json = e2b_filesystem_watch_dir_request_params_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.path, c.path);
        copy(cpp.recursive, c.recursive);
        copy(cpp.include_entry, c.include_entry);
        copy(cpp.allow_network_mounts, c.allow_network_mounts);
    }
};

template <> struct Twin<FilesystemWatchDirResponseStartEvent> {
    using C = e2b_filesystem_watch_dir_response_start_event;
    static constexpr auto to_json = e2b_filesystem_watch_dir_response_start_event_to_json;
    static constexpr auto from_json = e2b_filesystem_watch_dir_response_start_event_from_json;
    template <class... Any> static void pair(Any &...) {}
};

template <> struct Twin<FilesystemWatchDirResponseKeepAlive> {
    using C = e2b_filesystem_watch_dir_response_keep_alive;
    static constexpr auto to_json = e2b_filesystem_watch_dir_response_keep_alive_to_json;
    static constexpr auto from_json = e2b_filesystem_watch_dir_response_keep_alive_from_json;
    template <class... Any> static void pair(Any &...) {}
};

template <> struct Twin<FilesystemWatchDirResponse> {
    using C = e2b_filesystem_watch_dir_response;
    static constexpr auto to_json = e2b_filesystem_watch_dir_response_to_json;
    static constexpr auto from_json = e2b_filesystem_watch_dir_response_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.start, c.start);
        copy(cpp.filesystem, c.filesystem);
        copy(cpp.keepalive, c.keepalive);
        copy(cpp.has_start, c.has_start);
        copy(cpp.has_filesystem, c.has_filesystem);
        copy(cpp.has_keepalive, c.has_keepalive);
    }
};

template <> struct Twin<InterpreterEndOfExecution> {
    using C = e2b_interpreter_end_of_execution;
    static constexpr auto to_json = e2b_interpreter_end_of_execution_to_json;
    static constexpr auto from_json = e2b_interpreter_end_of_execution_from_json;
    template <class... Any> static void pair(Any &...) {}
};

template <> struct Twin<InterpreterExecutionCount> {
    using C = e2b_interpreter_execution_count;
    static constexpr auto to_json = e2b_interpreter_execution_count_to_json;
    static constexpr auto from_json = e2b_interpreter_execution_count_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.execution_count, c.execution_count);
        copy(cpp.has_execution_count, c.has_execution_count);
    }
};

template <> struct Twin<InterpreterOutput> {
    using C = e2b_interpreter_output;
    static constexpr auto to_json = e2b_interpreter_output_to_json;
    static constexpr auto from_json = e2b_interpreter_output_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.text, c.text);
        copy(cpp.timestamp, c.timestamp);
        copy(cpp.has_text, c.has_text);
        copy(cpp.has_timestamp, c.has_timestamp);
    }
};

template <> struct Twin<InterpreterKeepAlive> {
    using C = e2b_interpreter_keep_alive;
    static constexpr auto to_json = e2b_interpreter_keep_alive_to_json;
    static constexpr auto from_json = e2b_interpreter_keep_alive_from_json;
    template <class... Any> static void pair(Any &...) {}
};

template <> struct Twin<InterpreterEvent> {
    using C = e2b_interpreter_event;
    static constexpr auto to_json = e2b_interpreter_event_to_json;
    static constexpr auto from_json = e2b_interpreter_event_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.type, c.type);
        copy(cpp.number_of_executions, c.number_of_executions);
        copy(cpp.stdout_, c.stdout_);
        copy(cpp.stderr_, c.stderr_);
        copy(cpp.result, c.result);
        copy(cpp.error, c.error);
        copy(cpp.keepalive, c.keepalive);
        copy(cpp.end_of_execution, c.end_of_execution);
        copy(cpp.has_number_of_executions, c.has_number_of_executions);
        copy(cpp.has_stdout, c.has_stdout);
        copy(cpp.has_stderr, c.has_stderr);
        copy(cpp.has_result, c.has_result);
        copy(cpp.has_error, c.has_error);
        copy(cpp.has_keepalive, c.has_keepalive);
        copy(cpp.has_end_of_execution, c.has_end_of_execution);
    }
};

template <> struct Twin<InterpreterExecuteRequestParams> {
    using C = e2b_interpreter_execute_request_params;
    static constexpr auto to_json = e2b_interpreter_execute_request_params_to_json;
    static constexpr auto from_json = e2b_interpreter_execute_request_params_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.code, c.code);
        copy(cpp.context_id, c.context_id);
        copy(cpp.language, c.language);
        copy(cpp.env_vars, c.env_vars);
    }
};

template <> struct Twin<ProcessSelectorParams> {
    using C = e2b_process_selector_params;
    static constexpr auto to_json = e2b_process_selector_params_to_json;
    static constexpr auto from_json = e2b_process_selector_params_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.pid, c.pid);
        copy(cpp.tag, c.tag);
    }
};

template <> struct Twin<ProcessCloseStdinRequestParams> {
    using C = e2b_process_close_stdin_request_params;
    static constexpr auto to_json = e2b_process_close_stdin_request_params_to_json;
    static constexpr auto from_json = e2b_process_close_stdin_request_params_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.process, c.process);
    }
};

template <> struct Twin<ProcessCloseStdinResponse> {
    using C = e2b_process_close_stdin_response;
    static constexpr auto to_json = e2b_process_close_stdin_response_to_json;
    static constexpr auto from_json = e2b_process_close_stdin_response_from_json;
    template <class... Any> static void pair(Any &...) {}
};

template <> struct Twin<ProcessConfigParams> {
    using C = e2b_process_config_params;
    static constexpr auto to_json = e2b_process_config_params_to_json;
    static constexpr auto from_json = e2b_process_config_params_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.cmd, c.cmd);
        copy(cpp.args, c.args);
        copy(cpp.envs, c.envs);
        copy(cpp.cwd, c.cwd);
    }
};

template <> struct Twin<ProcessConnectRequestParams> {
    using C = e2b_process_connect_request_params;
    static constexpr auto to_json = e2b_process_connect_request_params_to_json;
    static constexpr auto from_json = e2b_process_connect_request_params_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.process, c.process);
    }
};

template <> struct Twin<ProcessEventStartEvent> {
    using C = e2b_process_event_start_event;
    static constexpr auto to_json = e2b_process_event_start_event_to_json;
    static constexpr auto from_json = e2b_process_event_start_event_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.pid, c.pid);
        copy(cpp.has_pid, c.has_pid);
    }
};

template <> struct Twin<ProcessEventDataEvent> {
    using C = e2b_process_event_data_event;
    static constexpr auto to_json = e2b_process_event_data_event_to_json;
    static constexpr auto from_json = e2b_process_event_data_event_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.stdout_, c.stdout_);
        copy(cpp.stderr_, c.stderr_);
        copy(cpp.pty, c.pty);
        copy(cpp.has_stdout, c.has_stdout);
        copy(cpp.has_stderr, c.has_stderr);
        copy(cpp.has_pty, c.has_pty);
    }
};

template <> struct Twin<ProcessEventEndEvent> {
    using C = e2b_process_event_end_event;
    static constexpr auto to_json = e2b_process_event_end_event_to_json;
    static constexpr auto from_json = e2b_process_event_end_event_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.exit_code, c.exit_code);
        copy(cpp.exited, c.exited);
        copy(cpp.status, c.status);
        copy(cpp.error, c.error);
        copy(cpp.has_exit_code, c.has_exit_code);
        copy(cpp.has_exited, c.has_exited);
        copy(cpp.has_status, c.has_status);
        copy(cpp.has_error, c.has_error);
    }
};

template <> struct Twin<ProcessEventKeepAlive> {
    using C = e2b_process_event_keep_alive;
    static constexpr auto to_json = e2b_process_event_keep_alive_to_json;
    static constexpr auto from_json = e2b_process_event_keep_alive_from_json;
    template <class... Any> static void pair(Any &...) {}
};

template <> struct Twin<ProcessEvent> {
    using C = e2b_process_event;
    static constexpr auto to_json = e2b_process_event_to_json;
    static constexpr auto from_json = e2b_process_event_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.start, c.start);
        copy(cpp.data, c.data);
        copy(cpp.end, c.end);
        copy(cpp.keepalive, c.keepalive);
        copy(cpp.has_start, c.has_start);
        copy(cpp.has_data, c.has_data);
        copy(cpp.has_end, c.has_end);
        copy(cpp.has_keepalive, c.has_keepalive);
    }
};

template <> struct Twin<ProcessConnectResponse> {
    using C = e2b_process_connect_response;
    static constexpr auto to_json = e2b_process_connect_response_to_json;
    static constexpr auto from_json = e2b_process_connect_response_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.event, c.event);
        copy(cpp.has_event, c.has_event);
    }
};

template <> struct Twin<ProcessInputParams> {
    using C = e2b_process_input_params;
    static constexpr auto to_json = e2b_process_input_params_to_json;
    static constexpr auto from_json = e2b_process_input_params_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.stdin_, c.stdin_);
        copy(cpp.pty, c.pty);
    }
};

template <> struct Twin<ProcessListRequestParams> {
    using C = e2b_process_list_request_params;
    static constexpr auto to_json = e2b_process_list_request_params_to_json;
    static constexpr auto from_json = e2b_process_list_request_params_from_json;
    template <class... Any> static void pair(Any &...) {}
};

template <> struct Twin<ProcessListResponse> {
    using C = e2b_process_list_response;
    static constexpr auto to_json = e2b_process_list_response_to_json;
    static constexpr auto from_json = e2b_process_list_response_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.processes, c.processes);
        copy(cpp.has_processes, c.has_processes);
    }
};

template <> struct Twin<ProcessPtySizeParams> {
    using C = e2b_process_pty_size_params;
    static constexpr auto to_json = e2b_process_pty_size_params_to_json;
    static constexpr auto from_json = e2b_process_pty_size_params_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.cols, c.cols);
        copy(cpp.rows, c.rows);
    }
};

template <> struct Twin<ProcessPtyParams> {
    using C = e2b_process_pty_params;
    static constexpr auto to_json = e2b_process_pty_params_to_json;
    static constexpr auto from_json = e2b_process_pty_params_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.size, c.size);
    }
};

template <> struct Twin<ProcessSendInputRequestParams> {
    using C = e2b_process_send_input_request_params;
    static constexpr auto to_json = e2b_process_send_input_request_params_to_json;
    static constexpr auto from_json = e2b_process_send_input_request_params_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.process, c.process);
        copy(cpp.input, c.input);
    }
};

template <> struct Twin<ProcessSendInputResponse> {
    using C = e2b_process_send_input_response;
    static constexpr auto to_json = e2b_process_send_input_response_to_json;
    static constexpr auto from_json = e2b_process_send_input_response_from_json;
    template <class... Any> static void pair(Any &...) {}
};

template <> struct Twin<ProcessSendSignalRequestParams> {
    using C = e2b_process_send_signal_request_params;
    static constexpr auto to_json = e2b_process_send_signal_request_params_to_json;
    static constexpr auto from_json = e2b_process_send_signal_request_params_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.process, c.process);
        copy(cpp.signal, c.signal);
    }
};

template <> struct Twin<ProcessSendSignalResponse> {
    using C = e2b_process_send_signal_response;
    static constexpr auto to_json = e2b_process_send_signal_response_to_json;
    static constexpr auto from_json = e2b_process_send_signal_response_from_json;
    template <class... Any> static void pair(Any &...) {}
};

template <> struct Twin<ProcessStartRequestParams> {
    using C = e2b_process_start_request_params;
    static constexpr auto to_json = e2b_process_start_request_params_to_json;
    static constexpr auto from_json = e2b_process_start_request_params_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.process, c.process);
        copy(cpp.pty, c.pty);
        copy(cpp.tag, c.tag);
        copy(cpp.stdin_, c.stdin_);
    }
};

template <> struct Twin<ProcessStartResponse> {
    using C = e2b_process_start_response;
    static constexpr auto to_json = e2b_process_start_response_to_json;
    static constexpr auto from_json = e2b_process_start_response_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.event, c.event);
        copy(cpp.has_event, c.has_event);
    }
};

template <> struct Twin<ProcessStreamInputRequestDataEventParams> {
    using C = e2b_process_stream_input_request_data_event_params;
    static constexpr auto to_json = e2b_process_stream_input_request_data_event_params_to_json;
    static constexpr auto from_json = e2b_process_stream_input_request_data_event_params_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.input, c.input);
    }
};

template <> struct Twin<ProcessStreamInputRequestKeepAliveParams> {
    using C = e2b_process_stream_input_request_keep_alive_params;
    static constexpr auto to_json = e2b_process_stream_input_request_keep_alive_params_to_json;
    static constexpr auto from_json = e2b_process_stream_input_request_keep_alive_params_from_json;
    template <class... Any> static void pair(Any &...) {}
};

template <> struct Twin<ProcessStreamInputRequestStartEventParams> {
    using C = e2b_process_stream_input_request_start_event_params;
    static constexpr auto to_json = e2b_process_stream_input_request_start_event_params_to_json;
    static constexpr auto from_json = e2b_process_stream_input_request_start_event_params_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.process, c.process);
    }
};

template <> struct Twin<ProcessStreamInputRequestParams> {
    using C = e2b_process_stream_input_request_params;
    static constexpr auto to_json = e2b_process_stream_input_request_params_to_json;
    static constexpr auto from_json = e2b_process_stream_input_request_params_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.start, c.start);
        copy(cpp.data, c.data);
        copy(cpp.keepalive, c.keepalive);
    }
};

template <> struct Twin<ProcessStreamInputResponse> {
    using C = e2b_process_stream_input_response;
    static constexpr auto to_json = e2b_process_stream_input_response_to_json;
    static constexpr auto from_json = e2b_process_stream_input_response_from_json;
    template <class... Any> static void pair(Any &...) {}
};

template <> struct Twin<ProcessUpdateRequestParams> {
    using C = e2b_process_update_request_params;
    static constexpr auto to_json = e2b_process_update_request_params_to_json;
    static constexpr auto from_json = e2b_process_update_request_params_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.process, c.process);
        copy(cpp.pty, c.pty);
    }
};

template <> struct Twin<ProcessUpdateResponse> {
    using C = e2b_process_update_response;
    static constexpr auto to_json = e2b_process_update_response_to_json;
    static constexpr auto from_json = e2b_process_update_response_from_json;
    template <class... Any> static void pair(Any &...) {}
};

template <> struct Twin<VolumeContentUpdateMetadataBodyParams> {
    using C = e2b_volume_content_update_metadata_body_params;
    static constexpr auto to_json = e2b_volume_content_update_metadata_body_params_to_json;
    static constexpr auto from_json = e2b_volume_content_update_metadata_body_params_from_json;
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.uid, c.uid);
        copy(cpp.gid, c.gid);
        copy(cpp.mode, c.mode);
    }
};

template <> struct Twin<ApiHealthRequest> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.options, c.options);
    }
};

template <> struct Twin<ApiHealthResult> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.status, c.status);
        copy(cpp.body, c.body);
    }
};

template <> struct Twin<BuildsGetRequest> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.options, c.options);
        copy(cpp.build_id, c.build_id);
    }
};

template <> struct Twin<BuildsGetResult> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.status, c.status);
        copy(cpp.body, c.body);
    }
};

template <> struct Twin<BuildsListRequest> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.options, c.options);
        copy(cpp.build_id_or_template, c.build_id_or_template);
        copy(cpp.statuses, c.statuses);
        copy(cpp.limit, c.limit);
        copy(cpp.cursor, c.cursor);
    }
};

template <> struct Twin<BuildsListResult> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.status, c.status);
        copy(cpp.body, c.body);
    }
};

template <> struct Twin<BuildsListStatusesRequest> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.options, c.options);
        copy(cpp.build_ids, c.build_ids);
    }
};

template <> struct Twin<BuildsListStatusesResult> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.status, c.status);
        copy(cpp.body, c.body);
    }
};

template <> struct Twin<EnvdGetEnvironmentVariablesRequest> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.options, c.options);
        copy(cpp.sandbox, c.sandbox);
    }
};

template <> struct Twin<EnvdGetEnvironmentVariablesResult> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.status, c.status);
        copy(cpp.body, c.body);
    }
};

template <> struct Twin<EnvdHealthRequest> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.options, c.options);
        copy(cpp.sandbox, c.sandbox);
    }
};

template <> struct Twin<EnvdHealthResult> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.status, c.status);
    }
};

template <> struct Twin<EnvdMetricsRequest> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.options, c.options);
        copy(cpp.sandbox, c.sandbox);
    }
};

template <> struct Twin<EnvdMetricsResult> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.status, c.status);
        copy(cpp.body, c.body);
    }
};

template <> struct Twin<EventsListRequest> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.options, c.options);
        copy(cpp.offset, c.offset);
        copy(cpp.limit, c.limit);
        copy(cpp.order_asc, c.order_asc);
        copy(cpp.types, c.types);
    }
};

template <> struct Twin<EventsListResult> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.status, c.status);
        copy(cpp.body, c.body);
    }
};

template <> struct Twin<EventsListBySandboxRequest> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.options, c.options);
        copy(cpp.sandbox_id, c.sandbox_id);
        copy(cpp.offset, c.offset);
        copy(cpp.limit, c.limit);
        copy(cpp.order_asc, c.order_asc);
        copy(cpp.types, c.types);
    }
};

template <> struct Twin<EventsListBySandboxResult> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.status, c.status);
        copy(cpp.body, c.body);
    }
};

template <> struct Twin<FilesComposeRequest> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.options, c.options);
        copy(cpp.sandbox, c.sandbox);
        copy(cpp.body, c.body);
    }
};

template <> struct Twin<FilesComposeResult> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.status, c.status);
        copy(cpp.body, c.body);
    }
};

template <> struct Twin<FilesDownloadRequest> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.options, c.options);
        copy(cpp.sandbox, c.sandbox);
        copy(cpp.path, c.path);
        copy(cpp.username, c.username);
        copy(cpp.signature, c.signature);
        copy(cpp.signature_expiration, c.signature_expiration);
        copy(cpp.range, c.range);
        copy(cpp.sink, c.sink);
    }
};

template <> struct Twin<FilesDownloadResult> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.status, c.status);
        copy(cpp.body, c.body);
        copy(cpp.content_range, c.content_range);
        copy(cpp.has_content_range, c.has_content_range);
    }
};

template <> struct Twin<FilesUploadRequest> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.options, c.options);
        copy(cpp.sandbox, c.sandbox);
        copy(cpp.path, c.path);
        copy(cpp.username, c.username);
        copy(cpp.signature, c.signature);
        copy(cpp.signature_expiration, c.signature_expiration);
        copy(cpp.metadata, c.metadata);
        copy(cpp.body, c.body);
        copy(cpp.parts, c.parts);
    }
};

template <> struct Twin<FilesUploadResult> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.status, c.status);
        copy(cpp.body, c.body);
    }
};

template <> struct Twin<FilesystemCreateDirRequest> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.options, c.options);
        copy(cpp.sandbox, c.sandbox);
        copy(cpp.user, c.user);
        copy(cpp.body, c.body);
    }
};

template <> struct Twin<FilesystemCreateDirResult> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.status, c.status);
        copy(cpp.body, c.body);
    }
};

template <> struct Twin<FilesystemCreateWatcherRequest> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.options, c.options);
        copy(cpp.sandbox, c.sandbox);
        copy(cpp.user, c.user);
        copy(cpp.body, c.body);
    }
};

template <> struct Twin<FilesystemCreateWatcherResult> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.status, c.status);
        copy(cpp.body, c.body);
    }
};

template <> struct Twin<FilesystemGetWatcherEventsRequest> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.options, c.options);
        copy(cpp.sandbox, c.sandbox);
        copy(cpp.user, c.user);
        copy(cpp.body, c.body);
    }
};

template <> struct Twin<FilesystemGetWatcherEventsResult> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.status, c.status);
        copy(cpp.body, c.body);
    }
};

template <> struct Twin<FilesystemListDirRequest> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.options, c.options);
        copy(cpp.sandbox, c.sandbox);
        copy(cpp.user, c.user);
        copy(cpp.body, c.body);
    }
};

template <> struct Twin<FilesystemListDirResult> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.status, c.status);
        copy(cpp.body, c.body);
    }
};

template <> struct Twin<FilesystemMoveRequest> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.options, c.options);
        copy(cpp.sandbox, c.sandbox);
        copy(cpp.user, c.user);
        copy(cpp.body, c.body);
    }
};

template <> struct Twin<FilesystemMoveResult> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.status, c.status);
        copy(cpp.body, c.body);
    }
};

template <> struct Twin<FilesystemRemoveRequest> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.options, c.options);
        copy(cpp.sandbox, c.sandbox);
        copy(cpp.user, c.user);
        copy(cpp.body, c.body);
    }
};

template <> struct Twin<FilesystemRemoveResult> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.status, c.status);
        copy(cpp.body, c.body);
    }
};

template <> struct Twin<FilesystemRemoveWatcherRequest> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.options, c.options);
        copy(cpp.sandbox, c.sandbox);
        copy(cpp.user, c.user);
        copy(cpp.body, c.body);
    }
};

template <> struct Twin<FilesystemRemoveWatcherResult> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.status, c.status);
        copy(cpp.body, c.body);
    }
};

template <> struct Twin<FilesystemStatRequest> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.options, c.options);
        copy(cpp.sandbox, c.sandbox);
        copy(cpp.user, c.user);
        copy(cpp.body, c.body);
    }
};

template <> struct Twin<FilesystemStatResult> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.status, c.status);
        copy(cpp.body, c.body);
    }
};

template <> struct Twin<FilesystemWatchDirRequest> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.options, c.options);
        copy(cpp.sandbox, c.sandbox);
        copy(cpp.user, c.user);
        copy(cpp.keepalive_ping_interval, c.keepalive_ping_interval);
        copy(cpp.body, c.body);
        copy(cpp.on_event, c.on_event, c.context, Slot<0>());
    }
};

template <> struct Twin<FilesystemWatchDirResult> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.status, c.status);
    }
};

template <> struct Twin<InterpreterCreateContextRequest> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.options, c.options);
        copy(cpp.sandbox, c.sandbox);
        copy(cpp.body, c.body);
    }
};

template <> struct Twin<InterpreterCreateContextResult> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.status, c.status);
        copy(cpp.body, c.body);
    }
};

template <> struct Twin<InterpreterExecuteRequest> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.options, c.options);
        copy(cpp.sandbox, c.sandbox);
        copy(cpp.body, c.body);
        copy(cpp.on_event, c.on_event, c.context, Slot<0>());
    }
};

template <> struct Twin<InterpreterExecuteResult> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.status, c.status);
    }
};

template <> struct Twin<InterpreterHealthRequest> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.options, c.options);
        copy(cpp.sandbox, c.sandbox);
    }
};

template <> struct Twin<InterpreterHealthResult> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.status, c.status);
        copy(cpp.body, c.body);
    }
};

template <> struct Twin<InterpreterListContextsRequest> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.options, c.options);
        copy(cpp.sandbox, c.sandbox);
    }
};

template <> struct Twin<InterpreterListContextsResult> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.status, c.status);
        copy(cpp.body, c.body);
    }
};

template <> struct Twin<InterpreterRemoveContextRequest> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.options, c.options);
        copy(cpp.sandbox, c.sandbox);
        copy(cpp.context_id, c.context_id);
    }
};

template <> struct Twin<InterpreterRemoveContextResult> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.status, c.status);
    }
};

template <> struct Twin<InterpreterRestartContextRequest> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.options, c.options);
        copy(cpp.sandbox, c.sandbox);
        copy(cpp.context_id, c.context_id);
    }
};

template <> struct Twin<InterpreterRestartContextResult> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.status, c.status);
    }
};

template <> struct Twin<ProcessCloseStdinRequest> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.options, c.options);
        copy(cpp.sandbox, c.sandbox);
        copy(cpp.body, c.body);
    }
};

template <> struct Twin<ProcessCloseStdinResult> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.status, c.status);
        copy(cpp.body, c.body);
    }
};

template <> struct Twin<ProcessConnectRequest> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.options, c.options);
        copy(cpp.sandbox, c.sandbox);
        copy(cpp.keepalive_ping_interval, c.keepalive_ping_interval);
        copy(cpp.body, c.body);
        copy(cpp.on_event, c.on_event, c.context, Slot<0>());
    }
};

template <> struct Twin<ProcessConnectResult> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.status, c.status);
    }
};

template <> struct Twin<ProcessListRequest> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.options, c.options);
        copy(cpp.sandbox, c.sandbox);
        copy(cpp.body, c.body);
    }
};

template <> struct Twin<ProcessListResult> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.status, c.status);
        copy(cpp.body, c.body);
    }
};

template <> struct Twin<ProcessSendInputRequest> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.options, c.options);
        copy(cpp.sandbox, c.sandbox);
        copy(cpp.body, c.body);
    }
};

template <> struct Twin<ProcessSendInputResult> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.status, c.status);
        copy(cpp.body, c.body);
    }
};

template <> struct Twin<ProcessSendSignalRequest> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.options, c.options);
        copy(cpp.sandbox, c.sandbox);
        copy(cpp.body, c.body);
    }
};

template <> struct Twin<ProcessSendSignalResult> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.status, c.status);
        copy(cpp.body, c.body);
    }
};

template <> struct Twin<ProcessStartRequest> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.options, c.options);
        copy(cpp.sandbox, c.sandbox);
        copy(cpp.user, c.user);
        copy(cpp.keepalive_ping_interval, c.keepalive_ping_interval);
        copy(cpp.kill_after_ms, c.kill_after_ms);
        copy(cpp.body, c.body);
        copy(cpp.on_event, c.on_event, c.context, Slot<0>());
    }
};

template <> struct Twin<ProcessStartResult> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.status, c.status);
    }
};

template <> struct Twin<ProcessStreamInputRequest> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.options, c.options);
        copy(cpp.sandbox, c.sandbox);
        copy(cpp.next_message, c.next_message, c.context, Slot<0>());
    }
};

template <> struct Twin<ProcessStreamInputResult> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.status, c.status);
        copy(cpp.body, c.body);
    }
};

template <> struct Twin<ProcessUpdateRequest> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.options, c.options);
        copy(cpp.sandbox, c.sandbox);
        copy(cpp.body, c.body);
    }
};

template <> struct Twin<ProcessUpdateResult> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.status, c.status);
        copy(cpp.body, c.body);
    }
};

template <> struct Twin<SandboxesConnectRequest> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.options, c.options);
        copy(cpp.sandbox_id, c.sandbox_id);
        copy(cpp.body, c.body);
    }
};

template <> struct Twin<SandboxesConnectResult> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.status, c.status);
        copy(cpp.body, c.body);
    }
};

template <> struct Twin<SandboxesConnectV1Request> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.options, c.options);
        copy(cpp.sandbox_id, c.sandbox_id);
        copy(cpp.body, c.body);
    }
};

template <> struct Twin<SandboxesConnectV1Result> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.status, c.status);
        copy(cpp.body, c.body);
    }
};

template <> struct Twin<SandboxesCreateResult> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.status, c.status);
        copy(cpp.body, c.body);
    }
};

template <> struct Twin<SandboxesCreateSnapshotRequest> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.options, c.options);
        copy(cpp.sandbox_id, c.sandbox_id);
        copy(cpp.idempotency_key, c.idempotency_key);
        copy(cpp.body, c.body);
    }
};

template <> struct Twin<SandboxesCreateSnapshotResult> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.status, c.status);
        copy(cpp.body, c.body);
    }
};

template <> struct Twin<SandboxesCreateV1Request> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.options, c.options);
        copy(cpp.body, c.body);
    }
};

template <> struct Twin<SandboxesCreateV1Result> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.status, c.status);
        copy(cpp.body, c.body);
    }
};

template <> struct Twin<SandboxesForkRequest> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.options, c.options);
        copy(cpp.sandbox_id, c.sandbox_id);
        copy(cpp.body, c.body);
    }
};

template <> struct Twin<SandboxesForkResult> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.status, c.status);
        copy(cpp.body, c.body);
    }
};

template <> struct Twin<SandboxesGetRequest> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.options, c.options);
        copy(cpp.sandbox_id, c.sandbox_id);
    }
};

template <> struct Twin<SandboxesGetResult> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.status, c.status);
        copy(cpp.body, c.body);
    }
};

template <> struct Twin<SandboxesGetLogsResult> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.status, c.status);
        copy(cpp.body, c.body);
    }
};

template <> struct Twin<SandboxesGetLogsV1Request> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.options, c.options);
        copy(cpp.sandbox_id, c.sandbox_id);
        copy(cpp.start, c.start);
        copy(cpp.limit, c.limit);
    }
};

template <> struct Twin<SandboxesGetLogsV1Result> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.status, c.status);
        copy(cpp.body, c.body);
    }
};

template <> struct Twin<SandboxesGetMetricsResult> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.status, c.status);
        copy(cpp.body, c.body);
    }
};

template <> struct Twin<SandboxesKillRequest> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.options, c.options);
        copy(cpp.sandbox_id, c.sandbox_id);
    }
};

template <> struct Twin<SandboxesKillResult> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.status, c.status);
    }
};

template <> struct Twin<SandboxesListResult> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.status, c.status);
        copy(cpp.body, c.body);
        copy(cpp.next_token, c.next_token);
        copy(cpp.total_running, c.total_running);
        copy(cpp.has_next_token, c.has_next_token);
        copy(cpp.has_total_running, c.has_total_running);
    }
};

template <> struct Twin<SandboxesListMetricsRequest> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.options, c.options);
        copy(cpp.sandbox_ids, c.sandbox_ids);
    }
};

template <> struct Twin<SandboxesListMetricsResult> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.status, c.status);
        copy(cpp.body, c.body);
    }
};

template <> struct Twin<SandboxesListSnapshotsResult> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.status, c.status);
        copy(cpp.body, c.body);
        copy(cpp.next_token, c.next_token);
        copy(cpp.has_next_token, c.has_next_token);
    }
};

template <> struct Twin<SandboxesListV1Request> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.options, c.options);
        copy(cpp.metadata, c.metadata);
    }
};

template <> struct Twin<SandboxesListV1Result> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.status, c.status);
        copy(cpp.body, c.body);
    }
};

template <> struct Twin<SandboxesPauseRequest> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.options, c.options);
        copy(cpp.sandbox_id, c.sandbox_id);
        copy(cpp.body, c.body);
    }
};

template <> struct Twin<SandboxesPauseResult> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.status, c.status);
    }
};

template <> struct Twin<SandboxesRefreshRequest> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.options, c.options);
        copy(cpp.sandbox_id, c.sandbox_id);
        copy(cpp.body, c.body);
    }
};

template <> struct Twin<SandboxesRefreshResult> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.status, c.status);
    }
};

template <> struct Twin<SandboxesResumeRequest> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.options, c.options);
        copy(cpp.sandbox_id, c.sandbox_id);
        copy(cpp.body, c.body);
    }
};

template <> struct Twin<SandboxesResumeResult> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.status, c.status);
        copy(cpp.body, c.body);
    }
};

template <> struct Twin<SandboxesSetTimeoutRequest> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.options, c.options);
        copy(cpp.sandbox_id, c.sandbox_id);
        copy(cpp.body, c.body);
    }
};

template <> struct Twin<SandboxesSetTimeoutResult> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.status, c.status);
    }
};

template <> struct Twin<SandboxesUpdateNetworkRequest> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.options, c.options);
        copy(cpp.sandbox_id, c.sandbox_id);
        copy(cpp.body, c.body);
    }
};

template <> struct Twin<SandboxesUpdateNetworkResult> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.status, c.status);
    }
};

template <> struct Twin<SecretsCreateRequest> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.options, c.options);
        copy(cpp.idempotency_key, c.idempotency_key);
        copy(cpp.body, c.body);
    }
};

template <> struct Twin<SecretsCreateResult> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.status, c.status);
        copy(cpp.body, c.body);
    }
};

template <> struct Twin<SecretsDeleteRequest> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.options, c.options);
        copy(cpp.secret_id, c.secret_id);
    }
};

template <> struct Twin<SecretsDeleteResult> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.status, c.status);
    }
};

template <> struct Twin<SecretsGetRequest> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.options, c.options);
        copy(cpp.secret_id, c.secret_id);
    }
};

template <> struct Twin<SecretsGetResult> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.status, c.status);
        copy(cpp.body, c.body);
    }
};

template <> struct Twin<SecretsListRequest> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.options, c.options);
        copy(cpp.next_token, c.next_token);
        copy(cpp.limit, c.limit);
    }
};

template <> struct Twin<SecretsListResult> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.status, c.status);
        copy(cpp.body, c.body);
        copy(cpp.next_token, c.next_token);
        copy(cpp.has_next_token, c.has_next_token);
    }
};

template <> struct Twin<SecretsUpdateRequest> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.options, c.options);
        copy(cpp.secret_id, c.secret_id);
        copy(cpp.body, c.body);
    }
};

template <> struct Twin<SecretsUpdateResult> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.status, c.status);
        copy(cpp.body, c.body);
    }
};

template <> struct Twin<TagsAssignRequest> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.options, c.options);
        copy(cpp.idempotency_key, c.idempotency_key);
        copy(cpp.body, c.body);
    }
};

template <> struct Twin<TagsAssignResult> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.status, c.status);
        copy(cpp.body, c.body);
    }
};

template <> struct Twin<TagsCountRequest> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.options, c.options);
        copy(cpp.template_id, c.template_id);
    }
};

template <> struct Twin<TagsCountResult> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.status, c.status);
        copy(cpp.body, c.body);
    }
};

template <> struct Twin<TagsDeleteRequest> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.options, c.options);
        copy(cpp.body, c.body);
    }
};

template <> struct Twin<TagsDeleteResult> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.status, c.status);
    }
};

template <> struct Twin<TagsExistsRequest> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.options, c.options);
        copy(cpp.template_id, c.template_id);
        copy(cpp.tag, c.tag);
    }
};

template <> struct Twin<TagsExistsResult> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.status, c.status);
        copy(cpp.body, c.body);
    }
};

template <> struct Twin<TagsListRequest> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.options, c.options);
        copy(cpp.template_id, c.template_id);
    }
};

template <> struct Twin<TagsListResult> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.status, c.status);
        copy(cpp.body, c.body);
    }
};

template <> struct Twin<TagsListAssignmentsRequest> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.options, c.options);
        copy(cpp.template_id, c.template_id);
        copy(cpp.tag, c.tag);
        copy(cpp.cursor, c.cursor);
        copy(cpp.limit, c.limit);
    }
};

template <> struct Twin<TagsListAssignmentsResult> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.status, c.status);
        copy(cpp.body, c.body);
    }
};

template <> struct Twin<TagsListGroupsRequest> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.options, c.options);
        copy(cpp.template_id, c.template_id);
        copy(cpp.assignment_limit, c.assignment_limit);
        copy(cpp.tags_limit, c.tags_limit);
        copy(cpp.tags_cursor, c.tags_cursor);
        copy(cpp.search, c.search);
        copy(cpp.sort, c.sort);
    }
};

template <> struct Twin<TagsListGroupsResult> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.status, c.status);
        copy(cpp.body, c.body);
    }
};

template <> struct Twin<TeamsGetMaxMetricsRequest> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.options, c.options);
        copy(cpp.team_id, c.team_id);
        copy(cpp.start, c.start);
        copy(cpp.end, c.end);
        copy(cpp.metric, c.metric);
    }
};

template <> struct Twin<TeamsGetMaxMetricsResult> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.status, c.status);
        copy(cpp.body, c.body);
    }
};

template <> struct Twin<TeamsGetMetricsRequest> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.options, c.options);
        copy(cpp.team_id, c.team_id);
        copy(cpp.start, c.start);
        copy(cpp.end, c.end);
    }
};

template <> struct Twin<TeamsGetMetricsResult> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.status, c.status);
        copy(cpp.body, c.body);
    }
};

template <> struct Twin<TemplatesCreateRequest> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.options, c.options);
        copy(cpp.idempotency_key, c.idempotency_key);
        copy(cpp.body, c.body);
    }
};

template <> struct Twin<TemplatesCreateResult> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.status, c.status);
        copy(cpp.body, c.body);
    }
};

template <> struct Twin<TemplatesDeleteRequest> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.options, c.options);
        copy(cpp.template_id, c.template_id);
    }
};

template <> struct Twin<TemplatesDeleteResult> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.status, c.status);
    }
};

template <> struct Twin<TemplatesGetRequest> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.options, c.options);
        copy(cpp.template_id, c.template_id);
        copy(cpp.next_token, c.next_token);
        copy(cpp.limit, c.limit);
    }
};

template <> struct Twin<TemplatesGetResult> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.status, c.status);
        copy(cpp.body, c.body);
        copy(cpp.next_token, c.next_token);
        copy(cpp.has_next_token, c.has_next_token);
    }
};

template <> struct Twin<TemplatesGetBuildLogsRequest> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.options, c.options);
        copy(cpp.template_id, c.template_id);
        copy(cpp.build_id, c.build_id);
        copy(cpp.cursor, c.cursor);
        copy(cpp.limit, c.limit);
        copy(cpp.direction, c.direction);
        copy(cpp.level, c.level);
        copy(cpp.source, c.source);
    }
};

template <> struct Twin<TemplatesGetBuildLogsResult> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.status, c.status);
        copy(cpp.body, c.body);
    }
};

template <> struct Twin<TemplatesGetBuildStatusRequest> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.options, c.options);
        copy(cpp.template_id, c.template_id);
        copy(cpp.build_id, c.build_id);
        copy(cpp.logs_offset, c.logs_offset);
        copy(cpp.limit, c.limit);
        copy(cpp.level, c.level);
    }
};

template <> struct Twin<TemplatesGetBuildStatusResult> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.status, c.status);
        copy(cpp.body, c.body);
    }
};

template <> struct Twin<TemplatesGetBuildUploadLinkRequest> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.options, c.options);
        copy(cpp.template_id, c.template_id);
        copy(cpp.hash, c.hash);
    }
};

template <> struct Twin<TemplatesGetBuildUploadLinkResult> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.status, c.status);
        copy(cpp.body, c.body);
    }
};

template <> struct Twin<TemplatesGetByAliasRequest> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.options, c.options);
        copy(cpp.alias, c.alias);
    }
};

template <> struct Twin<TemplatesGetByAliasResult> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.status, c.status);
        copy(cpp.body, c.body);
    }
};

template <> struct Twin<TemplatesGetV2Request> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.options, c.options);
        copy(cpp.template_id, c.template_id);
    }
};

template <> struct Twin<TemplatesGetV2Result> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.status, c.status);
        copy(cpp.body, c.body);
    }
};

template <> struct Twin<TemplatesListRequest> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.options, c.options);
        copy(cpp.team_id, c.team_id);
        copy(cpp.next_token, c.next_token);
        copy(cpp.limit, c.limit);
    }
};

template <> struct Twin<TemplatesListResult> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.status, c.status);
        copy(cpp.body, c.body);
        copy(cpp.next_token, c.next_token);
        copy(cpp.has_next_token, c.has_next_token);
    }
};

template <> struct Twin<TemplatesListBuildsRequest> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.options, c.options);
        copy(cpp.template_id, c.template_id);
        copy(cpp.next_token, c.next_token);
        copy(cpp.limit, c.limit);
        copy(cpp.statuses, c.statuses);
        copy(cpp.tags, c.tags);
    }
};

template <> struct Twin<TemplatesListBuildsResult> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.status, c.status);
        copy(cpp.body, c.body);
        copy(cpp.next_token, c.next_token);
        copy(cpp.has_next_token, c.has_next_token);
    }
};

template <> struct Twin<TemplatesListDefaultRequest> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.options, c.options);
    }
};

template <> struct Twin<TemplatesListDefaultResult> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.status, c.status);
        copy(cpp.body, c.body);
    }
};

template <> struct Twin<TemplatesListV1Request> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.options, c.options);
        copy(cpp.team_id, c.team_id);
    }
};

template <> struct Twin<TemplatesListV1Result> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.status, c.status);
        copy(cpp.body, c.body);
    }
};

template <> struct Twin<TemplatesSearchRequest> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.options, c.options);
        copy(cpp.search, c.search);
        copy(cpp.sort, c.sort);
        copy(cpp.public_, c.public_);
        copy(cpp.limit, c.limit);
        copy(cpp.cursor, c.cursor);
    }
};

template <> struct Twin<TemplatesSearchResult> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.status, c.status);
        copy(cpp.body, c.body);
    }
};

template <> struct Twin<TemplatesStartBuildRequest> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.options, c.options);
        copy(cpp.template_id, c.template_id);
        copy(cpp.build_id, c.build_id);
        copy(cpp.idempotency_key, c.idempotency_key);
        copy(cpp.body, c.body);
    }
};

template <> struct Twin<TemplatesStartBuildResult> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.status, c.status);
    }
};

template <> struct Twin<TemplatesUpdateRequest> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.options, c.options);
        copy(cpp.template_id, c.template_id);
        copy(cpp.body, c.body);
    }
};

template <> struct Twin<TemplatesUpdateResult> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.status, c.status);
        copy(cpp.body, c.body);
    }
};

template <> struct Twin<TemplatesUpdateV1Request> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.options, c.options);
        copy(cpp.template_id, c.template_id);
        copy(cpp.body, c.body);
    }
};

template <> struct Twin<TemplatesUpdateV1Result> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.status, c.status);
    }
};

template <> struct Twin<VolumeAccess> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.domain, c.domain);
        copy(cpp.token, c.token);
    }
};

template <> struct Twin<VolumeContentCreateDirRequest> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.options, c.options);
        copy(cpp.volume, c.volume);
        copy(cpp.volume_id, c.volume_id);
        copy(cpp.path, c.path);
        copy(cpp.uid, c.uid);
        copy(cpp.gid, c.gid);
        copy(cpp.mode, c.mode);
        copy(cpp.force, c.force);
    }
};

template <> struct Twin<VolumeContentCreateDirResult> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.status, c.status);
        copy(cpp.body, c.body);
    }
};

template <> struct Twin<VolumeContentListDirRequest> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.options, c.options);
        copy(cpp.volume, c.volume);
        copy(cpp.volume_id, c.volume_id);
        copy(cpp.path, c.path);
        copy(cpp.depth, c.depth);
    }
};

template <> struct Twin<VolumeContentListDirResult> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.status, c.status);
        copy(cpp.body, c.body);
    }
};

template <> struct Twin<VolumeContentReadFileRequest> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.options, c.options);
        copy(cpp.volume, c.volume);
        copy(cpp.volume_id, c.volume_id);
        copy(cpp.path, c.path);
        copy(cpp.sink, c.sink);
    }
};

template <> struct Twin<VolumeContentReadFileResult> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.status, c.status);
        copy(cpp.body, c.body);
    }
};

template <> struct Twin<VolumeContentRemoveRequest> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.options, c.options);
        copy(cpp.volume, c.volume);
        copy(cpp.volume_id, c.volume_id);
        copy(cpp.path, c.path);
    }
};

template <> struct Twin<VolumeContentRemoveResult> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.status, c.status);
    }
};

template <> struct Twin<VolumeContentStatRequest> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.options, c.options);
        copy(cpp.volume, c.volume);
        copy(cpp.volume_id, c.volume_id);
        copy(cpp.path, c.path);
    }
};

template <> struct Twin<VolumeContentStatResult> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.status, c.status);
        copy(cpp.body, c.body);
    }
};

template <> struct Twin<VolumeContentUpdateMetadataRequest> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.options, c.options);
        copy(cpp.volume, c.volume);
        copy(cpp.volume_id, c.volume_id);
        copy(cpp.path, c.path);
        copy(cpp.body, c.body);
    }
};

template <> struct Twin<VolumeContentUpdateMetadataResult> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.status, c.status);
        copy(cpp.body, c.body);
    }
};

template <> struct Twin<VolumeContentWriteFileRequest> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.options, c.options);
        copy(cpp.volume, c.volume);
        copy(cpp.volume_id, c.volume_id);
        copy(cpp.path, c.path);
        copy(cpp.uid, c.uid);
        copy(cpp.gid, c.gid);
        copy(cpp.mode, c.mode);
        copy(cpp.force, c.force);
        copy(cpp.body, c.body);
    }
};

template <> struct Twin<VolumeContentWriteFileResult> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.status, c.status);
        copy(cpp.body, c.body);
    }
};

template <> struct Twin<VolumesCreateRequest> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.options, c.options);
        copy(cpp.body, c.body);
    }
};

template <> struct Twin<VolumesCreateResult> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.status, c.status);
        copy(cpp.body, c.body);
    }
};

template <> struct Twin<VolumesDeleteRequest> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.options, c.options);
        copy(cpp.volume_id, c.volume_id);
    }
};

template <> struct Twin<VolumesDeleteResult> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.status, c.status);
    }
};

template <> struct Twin<VolumesGetRequest> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.options, c.options);
        copy(cpp.volume_id, c.volume_id);
    }
};

template <> struct Twin<VolumesGetResult> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.status, c.status);
        copy(cpp.body, c.body);
    }
};

template <> struct Twin<VolumesListRequest> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.options, c.options);
    }
};

template <> struct Twin<VolumesListResult> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.status, c.status);
        copy(cpp.body, c.body);
    }
};

template <> struct Twin<WebhooksCreateRequest> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.options, c.options);
        copy(cpp.body, c.body);
    }
};

template <> struct Twin<WebhooksCreateResult> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.status, c.status);
        copy(cpp.body, c.body);
    }
};

template <> struct Twin<WebhooksDeleteRequest> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.options, c.options);
        copy(cpp.webhook_id, c.webhook_id);
    }
};

template <> struct Twin<WebhooksDeleteResult> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.status, c.status);
    }
};

template <> struct Twin<WebhooksGetRequest> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.options, c.options);
        copy(cpp.webhook_id, c.webhook_id);
    }
};

template <> struct Twin<WebhooksGetResult> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.status, c.status);
        copy(cpp.body, c.body);
    }
};

template <> struct Twin<WebhooksGetStatsRequest> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.options, c.options);
        copy(cpp.webhook_id, c.webhook_id);
        copy(cpp.start, c.start);
        copy(cpp.end, c.end);
    }
};

template <> struct Twin<WebhooksGetStatsResult> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.status, c.status);
        copy(cpp.body, c.body);
    }
};

template <> struct Twin<WebhooksListRequest> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.options, c.options);
    }
};

template <> struct Twin<WebhooksListResult> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.status, c.status);
        copy(cpp.body, c.body);
    }
};

template <> struct Twin<WebhooksListDeliveriesRequest> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.options, c.options);
        copy(cpp.webhook_id, c.webhook_id);
        copy(cpp.cursor, c.cursor);
        copy(cpp.limit, c.limit);
        copy(cpp.order_asc, c.order_asc);
        copy(cpp.start, c.start);
        copy(cpp.end, c.end);
        copy(cpp.delivery_status, c.delivery_status);
        copy(cpp.event_type, c.event_type);
    }
};

template <> struct Twin<WebhooksListDeliveriesResult> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.status, c.status);
        copy(cpp.body, c.body);
    }
};

template <> struct Twin<WebhooksUpdateRequest> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.options, c.options);
        copy(cpp.webhook_id, c.webhook_id);
        copy(cpp.body, c.body);
    }
};

template <> struct Twin<WebhooksUpdateResult> {
    template <class Copy, class Cpp, class Raw> static void pair(Copy &copy, Cpp &cpp, Raw &c) {
        copy(cpp.status, c.status);
        copy(cpp.body, c.body);
    }
};

} // namespace detail

template <class = void>
ApiHealthResult api_health(const Client &client, const ApiHealthRequest &request = {}) {
    detail::Call call(client);
    return call.fetch<ApiHealthResult, e2b_api_health_result *>(e2b_api_health,
        detail::handle_of<e2b_client>(client), call.pointer<e2b_api_health_request>(request));
}

template <class = void>
Future<ApiHealthResult> api_health_async(const Client &client,
                                         const ApiHealthRequest &request = {}) {
    detail::Call call(client);
    return call.start<ApiHealthResult, e2b_api_health_result *>(e2b_api_health_async,
        detail::handle_of<e2b_client>(client), call.pointer<e2b_api_health_request>(request));
}

template <class = void>
BuildsGetResult builds_get(const Client &client, const BuildsGetRequest &request = {}) {
    detail::Call call(client);
    return call.fetch<BuildsGetResult, e2b_builds_get_result *>(e2b_builds_get,
        detail::handle_of<e2b_client>(client), call.pointer<e2b_builds_get_request>(request));
}

template <class = void>
Future<BuildsGetResult> builds_get_async(const Client &client,
                                         const BuildsGetRequest &request = {}) {
    detail::Call call(client);
    return call.start<BuildsGetResult, e2b_builds_get_result *>(e2b_builds_get_async,
        detail::handle_of<e2b_client>(client), call.pointer<e2b_builds_get_request>(request));
}

template <class = void>
BuildsListResult builds_list(const Client &client, const BuildsListRequest &request = {}) {
    detail::Call call(client);
    return call.fetch<BuildsListResult, e2b_builds_list_result *>(e2b_builds_list,
        detail::handle_of<e2b_client>(client), call.pointer<e2b_builds_list_request>(request));
}

template <class = void>
Future<BuildsListResult> builds_list_async(const Client &client,
                                           const BuildsListRequest &request = {}) {
    detail::Call call(client);
    return call.start<BuildsListResult, e2b_builds_list_result *>(e2b_builds_list_async,
        detail::handle_of<e2b_client>(client), call.pointer<e2b_builds_list_request>(request));
}

template <class = void>
void builds_list_each_page(const Client &client, const BuildsListRequest &request,
                           const Callback<e2b_flow(BuildsListResult)> &on_page) {
    detail::Call call(client);
    call.each_page<BuildsListResult, e2b_builds_list_result>(e2b_builds_list_next_page,
        detail::handle_of<e2b_client>(client), call.pointer<e2b_builds_list_request>(request),
        on_page);
}

template <class = void>
BuildsListStatusesResult builds_list_statuses(const Client &client,
                                              const BuildsListStatusesRequest &request = {}) {
    detail::Call call(client);
    return call.fetch<BuildsListStatusesResult, e2b_builds_list_statuses_result *>(
        e2b_builds_list_statuses, detail::handle_of<e2b_client>(client),
        call.pointer<e2b_builds_list_statuses_request>(request));
}

template <class = void>
Future<BuildsListStatusesResult> builds_list_statuses_async(const Client &client,
    const BuildsListStatusesRequest &request = {}) {
    detail::Call call(client);
    return call.start<BuildsListStatusesResult, e2b_builds_list_statuses_result *>(
        e2b_builds_list_statuses_async, detail::handle_of<e2b_client>(client),
        call.pointer<e2b_builds_list_statuses_request>(request));
}

template <class = void>
EnvdGetEnvironmentVariablesResult envd_get_environment_variables(const Client &client,
    const EnvdGetEnvironmentVariablesRequest &request = {}) {
    detail::Call call(client);
    return call.fetch<EnvdGetEnvironmentVariablesResult, e2b_envd_get_environment_variables_result *>(
        e2b_envd_get_environment_variables, detail::handle_of<e2b_client>(client),
        call.pointer<e2b_envd_get_environment_variables_request>(request));
}

template <class = void>
Future<EnvdGetEnvironmentVariablesResult> envd_get_environment_variables_async(const Client &client,
    const EnvdGetEnvironmentVariablesRequest &request = {}) {
    detail::Call call(client);
    return call.start<EnvdGetEnvironmentVariablesResult, e2b_envd_get_environment_variables_result *>(
        e2b_envd_get_environment_variables_async, detail::handle_of<e2b_client>(client),
        call.pointer<e2b_envd_get_environment_variables_request>(request));
}

template <class = void>
EnvdHealthResult envd_health(const Client &client, const EnvdHealthRequest &request = {}) {
    detail::Call call(client);
    return call.fetch<EnvdHealthResult, e2b_envd_health_result *>(e2b_envd_health,
        detail::handle_of<e2b_client>(client), call.pointer<e2b_envd_health_request>(request));
}

template <class = void>
Future<EnvdHealthResult> envd_health_async(const Client &client,
                                           const EnvdHealthRequest &request = {}) {
    detail::Call call(client);
    return call.start<EnvdHealthResult, e2b_envd_health_result *>(e2b_envd_health_async,
        detail::handle_of<e2b_client>(client), call.pointer<e2b_envd_health_request>(request));
}

template <class = void>
EnvdMetricsResult envd_metrics(const Client &client, const EnvdMetricsRequest &request = {}) {
    detail::Call call(client);
    return call.fetch<EnvdMetricsResult, e2b_envd_metrics_result *>(e2b_envd_metrics,
        detail::handle_of<e2b_client>(client), call.pointer<e2b_envd_metrics_request>(request));
}

template <class = void>
Future<EnvdMetricsResult> envd_metrics_async(const Client &client,
                                             const EnvdMetricsRequest &request = {}) {
    detail::Call call(client);
    return call.start<EnvdMetricsResult, e2b_envd_metrics_result *>(e2b_envd_metrics_async,
        detail::handle_of<e2b_client>(client), call.pointer<e2b_envd_metrics_request>(request));
}

template <class = void>
EventsListResult events_list(const Client &client, const EventsListRequest &request = {}) {
    detail::Call call(client);
    return call.fetch<EventsListResult, e2b_events_list_result *>(e2b_events_list,
        detail::handle_of<e2b_client>(client), call.pointer<e2b_events_list_request>(request));
}

template <class = void>
Future<EventsListResult> events_list_async(const Client &client,
                                           const EventsListRequest &request = {}) {
    detail::Call call(client);
    return call.start<EventsListResult, e2b_events_list_result *>(e2b_events_list_async,
        detail::handle_of<e2b_client>(client), call.pointer<e2b_events_list_request>(request));
}

template <class = void>
void events_list_each_page(const Client &client, const EventsListRequest &request,
                           const Callback<e2b_flow(EventsListResult)> &on_page) {
    detail::Call call(client);
    call.each_page<EventsListResult, e2b_events_list_result>(e2b_events_list_next_page,
        detail::handle_of<e2b_client>(client), call.pointer<e2b_events_list_request>(request),
        on_page);
}

template <class = void>
EventsListBySandboxResult events_list_by_sandbox(const Client &client,
                                                 const EventsListBySandboxRequest &request = {}) {
    detail::Call call(client);
    return call.fetch<EventsListBySandboxResult, e2b_events_list_by_sandbox_result *>(
        e2b_events_list_by_sandbox, detail::handle_of<e2b_client>(client),
        call.pointer<e2b_events_list_by_sandbox_request>(request));
}

template <class = void>
Future<EventsListBySandboxResult> events_list_by_sandbox_async(const Client &client,
    const EventsListBySandboxRequest &request = {}) {
    detail::Call call(client);
    return call.start<EventsListBySandboxResult, e2b_events_list_by_sandbox_result *>(
        e2b_events_list_by_sandbox_async, detail::handle_of<e2b_client>(client),
        call.pointer<e2b_events_list_by_sandbox_request>(request));
}

template <class = void>
void events_list_by_sandbox_each_page(const Client &client,
                                      const EventsListBySandboxRequest &request,
                                      const Callback<e2b_flow(EventsListBySandboxResult)> &on_page) {
    detail::Call call(client);
    call.each_page<EventsListBySandboxResult, e2b_events_list_by_sandbox_result>(
        e2b_events_list_by_sandbox_next_page, detail::handle_of<e2b_client>(client),
        call.pointer<e2b_events_list_by_sandbox_request>(request), on_page);
}

template <class = void>
FilesComposeResult files_compose(const Client &client, const FilesComposeRequest &request = {}) {
    detail::Call call(client);
    return call.fetch<FilesComposeResult, e2b_files_compose_result *>(e2b_files_compose,
        detail::handle_of<e2b_client>(client), call.pointer<e2b_files_compose_request>(request));
}

template <class = void>
Future<FilesComposeResult> files_compose_async(const Client &client,
                                               const FilesComposeRequest &request = {}) {
    detail::Call call(client);
    return call.start<FilesComposeResult, e2b_files_compose_result *>(e2b_files_compose_async,
        detail::handle_of<e2b_client>(client), call.pointer<e2b_files_compose_request>(request));
}

template <class = void>
FilesDownloadResult files_download(const Client &client, const FilesDownloadRequest &request = {}) {
    detail::Call call(client);
    return call.fetch<FilesDownloadResult, e2b_files_download_result *>(e2b_files_download,
        detail::handle_of<e2b_client>(client), call.pointer<e2b_files_download_request>(request));
}

template <class = void>
Future<FilesDownloadResult> files_download_async(const Client &client,
                                                 const FilesDownloadRequest &request = {}) {
    detail::Call call(client);
    return call.start<FilesDownloadResult, e2b_files_download_result *>(e2b_files_download_async,
        detail::handle_of<e2b_client>(client), call.pointer<e2b_files_download_request>(request));
}

template <class = void>
FilesUploadResult files_upload(const Client &client, const FilesUploadRequest &request = {}) {
    detail::Call call(client);
    return call.fetch<FilesUploadResult, e2b_files_upload_result *>(e2b_files_upload,
        detail::handle_of<e2b_client>(client), call.pointer<e2b_files_upload_request>(request));
}

template <class = void>
Future<FilesUploadResult> files_upload_async(const Client &client,
                                             const FilesUploadRequest &request = {}) {
    detail::Call call(client);
    return call.start<FilesUploadResult, e2b_files_upload_result *>(e2b_files_upload_async,
        detail::handle_of<e2b_client>(client), call.pointer<e2b_files_upload_request>(request));
}

template <class = void>
FilesystemCreateDirResult filesystem_create_dir(const Client &client,
                                                const FilesystemCreateDirRequest &request = {}) {
    detail::Call call(client);
    return call.fetch<FilesystemCreateDirResult, e2b_filesystem_create_dir_result *>(
        e2b_filesystem_create_dir, detail::handle_of<e2b_client>(client),
        call.pointer<e2b_filesystem_create_dir_request>(request));
}

template <class = void>
Future<FilesystemCreateDirResult> filesystem_create_dir_async(const Client &client,
    const FilesystemCreateDirRequest &request = {}) {
    detail::Call call(client);
    return call.start<FilesystemCreateDirResult, e2b_filesystem_create_dir_result *>(
        e2b_filesystem_create_dir_async, detail::handle_of<e2b_client>(client),
        call.pointer<e2b_filesystem_create_dir_request>(request));
}

template <class = void>
FilesystemCreateWatcherResult filesystem_create_watcher(const Client &client,
    const FilesystemCreateWatcherRequest &request = {}) {
    detail::Call call(client);
    return call.fetch<FilesystemCreateWatcherResult, e2b_filesystem_create_watcher_result *>(
        e2b_filesystem_create_watcher, detail::handle_of<e2b_client>(client),
        call.pointer<e2b_filesystem_create_watcher_request>(request));
}

template <class = void>
Future<FilesystemCreateWatcherResult> filesystem_create_watcher_async(const Client &client,
    const FilesystemCreateWatcherRequest &request = {}) {
    detail::Call call(client);
    return call.start<FilesystemCreateWatcherResult, e2b_filesystem_create_watcher_result *>(
        e2b_filesystem_create_watcher_async, detail::handle_of<e2b_client>(client),
        call.pointer<e2b_filesystem_create_watcher_request>(request));
}

template <class = void>
FilesystemGetWatcherEventsResult filesystem_get_watcher_events(const Client &client,
    const FilesystemGetWatcherEventsRequest &request = {}) {
    detail::Call call(client);
    return call.fetch<FilesystemGetWatcherEventsResult, e2b_filesystem_get_watcher_events_result *>(
        e2b_filesystem_get_watcher_events, detail::handle_of<e2b_client>(client),
        call.pointer<e2b_filesystem_get_watcher_events_request>(request));
}

template <class = void>
Future<FilesystemGetWatcherEventsResult> filesystem_get_watcher_events_async(const Client &client,
    const FilesystemGetWatcherEventsRequest &request = {}) {
    detail::Call call(client);
    return call.start<FilesystemGetWatcherEventsResult, e2b_filesystem_get_watcher_events_result *>(
        e2b_filesystem_get_watcher_events_async, detail::handle_of<e2b_client>(client),
        call.pointer<e2b_filesystem_get_watcher_events_request>(request));
}

template <class = void>
FilesystemListDirResult filesystem_list_dir(const Client &client,
                                            const FilesystemListDirRequest &request = {}) {
    detail::Call call(client);
    return call.fetch<FilesystemListDirResult, e2b_filesystem_list_dir_result *>(
        e2b_filesystem_list_dir, detail::handle_of<e2b_client>(client),
        call.pointer<e2b_filesystem_list_dir_request>(request));
}

template <class = void>
Future<FilesystemListDirResult> filesystem_list_dir_async(const Client &client,
    const FilesystemListDirRequest &request = {}) {
    detail::Call call(client);
    return call.start<FilesystemListDirResult, e2b_filesystem_list_dir_result *>(
        e2b_filesystem_list_dir_async, detail::handle_of<e2b_client>(client),
        call.pointer<e2b_filesystem_list_dir_request>(request));
}

template <class = void>
FilesystemMoveResult filesystem_move(const Client &client,
                                     const FilesystemMoveRequest &request = {}) {
    detail::Call call(client);
    return call.fetch<FilesystemMoveResult, e2b_filesystem_move_result *>(e2b_filesystem_move,
        detail::handle_of<e2b_client>(client), call.pointer<e2b_filesystem_move_request>(request));
}

template <class = void>
Future<FilesystemMoveResult> filesystem_move_async(const Client &client,
    const FilesystemMoveRequest &request = {}) {
    detail::Call call(client);
    return call.start<FilesystemMoveResult, e2b_filesystem_move_result *>(e2b_filesystem_move_async,
        detail::handle_of<e2b_client>(client), call.pointer<e2b_filesystem_move_request>(request));
}

template <class = void>
FilesystemRemoveResult filesystem_remove(const Client &client,
                                         const FilesystemRemoveRequest &request = {}) {
    detail::Call call(client);
    return call.fetch<FilesystemRemoveResult, e2b_filesystem_remove_result *>(e2b_filesystem_remove,
        detail::handle_of<e2b_client>(client),
        call.pointer<e2b_filesystem_remove_request>(request));
}

template <class = void>
Future<FilesystemRemoveResult> filesystem_remove_async(const Client &client,
    const FilesystemRemoveRequest &request = {}) {
    detail::Call call(client);
    return call.start<FilesystemRemoveResult, e2b_filesystem_remove_result *>(
        e2b_filesystem_remove_async, detail::handle_of<e2b_client>(client),
        call.pointer<e2b_filesystem_remove_request>(request));
}

template <class = void>
FilesystemRemoveWatcherResult filesystem_remove_watcher(const Client &client,
    const FilesystemRemoveWatcherRequest &request = {}) {
    detail::Call call(client);
    return call.fetch<FilesystemRemoveWatcherResult, e2b_filesystem_remove_watcher_result *>(
        e2b_filesystem_remove_watcher, detail::handle_of<e2b_client>(client),
        call.pointer<e2b_filesystem_remove_watcher_request>(request));
}

template <class = void>
Future<FilesystemRemoveWatcherResult> filesystem_remove_watcher_async(const Client &client,
    const FilesystemRemoveWatcherRequest &request = {}) {
    detail::Call call(client);
    return call.start<FilesystemRemoveWatcherResult, e2b_filesystem_remove_watcher_result *>(
        e2b_filesystem_remove_watcher_async, detail::handle_of<e2b_client>(client),
        call.pointer<e2b_filesystem_remove_watcher_request>(request));
}

template <class = void>
FilesystemStatResult filesystem_stat(const Client &client,
                                     const FilesystemStatRequest &request = {}) {
    detail::Call call(client);
    return call.fetch<FilesystemStatResult, e2b_filesystem_stat_result *>(e2b_filesystem_stat,
        detail::handle_of<e2b_client>(client), call.pointer<e2b_filesystem_stat_request>(request));
}

template <class = void>
Future<FilesystemStatResult> filesystem_stat_async(const Client &client,
    const FilesystemStatRequest &request = {}) {
    detail::Call call(client);
    return call.start<FilesystemStatResult, e2b_filesystem_stat_result *>(e2b_filesystem_stat_async,
        detail::handle_of<e2b_client>(client), call.pointer<e2b_filesystem_stat_request>(request));
}

template <class = void>
FilesystemWatchDirResult filesystem_watch_dir(const Client &client,
                                              const FilesystemWatchDirRequest &request = {}) {
    detail::Call call(client);
    return call.fetch<FilesystemWatchDirResult, e2b_filesystem_watch_dir_result *>(
        e2b_filesystem_watch_dir, detail::handle_of<e2b_client>(client),
        call.pointer<e2b_filesystem_watch_dir_request>(request));
}

template <class = void>
Future<FilesystemWatchDirResult> filesystem_watch_dir_async(const Client &client,
    const FilesystemWatchDirRequest &request = {}) {
    detail::Call call(client);
    return call.start<FilesystemWatchDirResult, e2b_filesystem_watch_dir_result *>(
        e2b_filesystem_watch_dir_async, detail::handle_of<e2b_client>(client),
        call.pointer<e2b_filesystem_watch_dir_request>(request));
}

template <class = void>
InterpreterCreateContextResult interpreter_create_context(const Client &client,
    const InterpreterCreateContextRequest &request = {}) {
    detail::Call call(client);
    return call.fetch<InterpreterCreateContextResult, e2b_interpreter_create_context_result *>(
        e2b_interpreter_create_context, detail::handle_of<e2b_client>(client),
        call.pointer<e2b_interpreter_create_context_request>(request));
}

template <class = void>
Future<InterpreterCreateContextResult> interpreter_create_context_async(const Client &client,
    const InterpreterCreateContextRequest &request = {}) {
    detail::Call call(client);
    return call.start<InterpreterCreateContextResult, e2b_interpreter_create_context_result *>(
        e2b_interpreter_create_context_async, detail::handle_of<e2b_client>(client),
        call.pointer<e2b_interpreter_create_context_request>(request));
}

template <class = void>
InterpreterExecuteResult interpreter_execute(const Client &client,
                                             const InterpreterExecuteRequest &request = {}) {
    detail::Call call(client);
    return call.fetch<InterpreterExecuteResult, e2b_interpreter_execute_result *>(
        e2b_interpreter_execute, detail::handle_of<e2b_client>(client),
        call.pointer<e2b_interpreter_execute_request>(request));
}

template <class = void>
Future<InterpreterExecuteResult> interpreter_execute_async(const Client &client,
    const InterpreterExecuteRequest &request = {}) {
    detail::Call call(client);
    return call.start<InterpreterExecuteResult, e2b_interpreter_execute_result *>(
        e2b_interpreter_execute_async, detail::handle_of<e2b_client>(client),
        call.pointer<e2b_interpreter_execute_request>(request));
}

template <class = void>
InterpreterHealthResult interpreter_health(const Client &client,
                                           const InterpreterHealthRequest &request = {}) {
    detail::Call call(client);
    return call.fetch<InterpreterHealthResult, e2b_interpreter_health_result *>(
        e2b_interpreter_health, detail::handle_of<e2b_client>(client),
        call.pointer<e2b_interpreter_health_request>(request));
}

template <class = void>
Future<InterpreterHealthResult> interpreter_health_async(const Client &client,
    const InterpreterHealthRequest &request = {}) {
    detail::Call call(client);
    return call.start<InterpreterHealthResult, e2b_interpreter_health_result *>(
        e2b_interpreter_health_async, detail::handle_of<e2b_client>(client),
        call.pointer<e2b_interpreter_health_request>(request));
}

template <class = void>
InterpreterListContextsResult interpreter_list_contexts(const Client &client,
    const InterpreterListContextsRequest &request = {}) {
    detail::Call call(client);
    return call.fetch<InterpreterListContextsResult, e2b_interpreter_list_contexts_result *>(
        e2b_interpreter_list_contexts, detail::handle_of<e2b_client>(client),
        call.pointer<e2b_interpreter_list_contexts_request>(request));
}

template <class = void>
Future<InterpreterListContextsResult> interpreter_list_contexts_async(const Client &client,
    const InterpreterListContextsRequest &request = {}) {
    detail::Call call(client);
    return call.start<InterpreterListContextsResult, e2b_interpreter_list_contexts_result *>(
        e2b_interpreter_list_contexts_async, detail::handle_of<e2b_client>(client),
        call.pointer<e2b_interpreter_list_contexts_request>(request));
}

template <class = void>
InterpreterRemoveContextResult interpreter_remove_context(const Client &client,
    const InterpreterRemoveContextRequest &request = {}) {
    detail::Call call(client);
    return call.fetch<InterpreterRemoveContextResult, e2b_interpreter_remove_context_result *>(
        e2b_interpreter_remove_context, detail::handle_of<e2b_client>(client),
        call.pointer<e2b_interpreter_remove_context_request>(request));
}

template <class = void>
Future<InterpreterRemoveContextResult> interpreter_remove_context_async(const Client &client,
    const InterpreterRemoveContextRequest &request = {}) {
    detail::Call call(client);
    return call.start<InterpreterRemoveContextResult, e2b_interpreter_remove_context_result *>(
        e2b_interpreter_remove_context_async, detail::handle_of<e2b_client>(client),
        call.pointer<e2b_interpreter_remove_context_request>(request));
}

template <class = void>
InterpreterRestartContextResult interpreter_restart_context(const Client &client,
    const InterpreterRestartContextRequest &request = {}) {
    detail::Call call(client);
    return call.fetch<InterpreterRestartContextResult, e2b_interpreter_restart_context_result *>(
        e2b_interpreter_restart_context, detail::handle_of<e2b_client>(client),
        call.pointer<e2b_interpreter_restart_context_request>(request));
}

template <class = void>
Future<InterpreterRestartContextResult> interpreter_restart_context_async(const Client &client,
    const InterpreterRestartContextRequest &request = {}) {
    detail::Call call(client);
    return call.start<InterpreterRestartContextResult, e2b_interpreter_restart_context_result *>(
        e2b_interpreter_restart_context_async, detail::handle_of<e2b_client>(client),
        call.pointer<e2b_interpreter_restart_context_request>(request));
}

template <class = void>
ProcessCloseStdinResult process_close_stdin(const Client &client,
                                            const ProcessCloseStdinRequest &request = {}) {
    detail::Call call(client);
    return call.fetch<ProcessCloseStdinResult, e2b_process_close_stdin_result *>(
        e2b_process_close_stdin, detail::handle_of<e2b_client>(client),
        call.pointer<e2b_process_close_stdin_request>(request));
}

template <class = void>
Future<ProcessCloseStdinResult> process_close_stdin_async(const Client &client,
    const ProcessCloseStdinRequest &request = {}) {
    detail::Call call(client);
    return call.start<ProcessCloseStdinResult, e2b_process_close_stdin_result *>(
        e2b_process_close_stdin_async, detail::handle_of<e2b_client>(client),
        call.pointer<e2b_process_close_stdin_request>(request));
}

template <class = void>
ProcessConnectResult process_connect(const Client &client,
                                     const ProcessConnectRequest &request = {}) {
    detail::Call call(client);
    return call.fetch<ProcessConnectResult, e2b_process_connect_result *>(e2b_process_connect,
        detail::handle_of<e2b_client>(client), call.pointer<e2b_process_connect_request>(request));
}

template <class = void>
Future<ProcessConnectResult> process_connect_async(const Client &client,
    const ProcessConnectRequest &request = {}) {
    detail::Call call(client);
    return call.start<ProcessConnectResult, e2b_process_connect_result *>(e2b_process_connect_async,
        detail::handle_of<e2b_client>(client), call.pointer<e2b_process_connect_request>(request));
}

template <class = void>
ProcessListResult process_list(const Client &client, const ProcessListRequest &request = {}) {
    detail::Call call(client);
    return call.fetch<ProcessListResult, e2b_process_list_result *>(e2b_process_list,
        detail::handle_of<e2b_client>(client), call.pointer<e2b_process_list_request>(request));
}

template <class = void>
Future<ProcessListResult> process_list_async(const Client &client,
                                             const ProcessListRequest &request = {}) {
    detail::Call call(client);
    return call.start<ProcessListResult, e2b_process_list_result *>(e2b_process_list_async,
        detail::handle_of<e2b_client>(client), call.pointer<e2b_process_list_request>(request));
}

template <class = void>
ProcessSendInputResult process_send_input(const Client &client,
                                          const ProcessSendInputRequest &request = {}) {
    detail::Call call(client);
    return call.fetch<ProcessSendInputResult, e2b_process_send_input_result *>(
        e2b_process_send_input, detail::handle_of<e2b_client>(client),
        call.pointer<e2b_process_send_input_request>(request));
}

template <class = void>
Future<ProcessSendInputResult> process_send_input_async(const Client &client,
    const ProcessSendInputRequest &request = {}) {
    detail::Call call(client);
    return call.start<ProcessSendInputResult, e2b_process_send_input_result *>(
        e2b_process_send_input_async, detail::handle_of<e2b_client>(client),
        call.pointer<e2b_process_send_input_request>(request));
}

template <class = void>
ProcessSendSignalResult process_send_signal(const Client &client,
                                            const ProcessSendSignalRequest &request = {}) {
    detail::Call call(client);
    return call.fetch<ProcessSendSignalResult, e2b_process_send_signal_result *>(
        e2b_process_send_signal, detail::handle_of<e2b_client>(client),
        call.pointer<e2b_process_send_signal_request>(request));
}

template <class = void>
Future<ProcessSendSignalResult> process_send_signal_async(const Client &client,
    const ProcessSendSignalRequest &request = {}) {
    detail::Call call(client);
    return call.start<ProcessSendSignalResult, e2b_process_send_signal_result *>(
        e2b_process_send_signal_async, detail::handle_of<e2b_client>(client),
        call.pointer<e2b_process_send_signal_request>(request));
}

template <class = void>
ProcessStartResult process_start(const Client &client, const ProcessStartRequest &request = {}) {
    detail::Call call(client);
    return call.fetch<ProcessStartResult, e2b_process_start_result *>(e2b_process_start,
        detail::handle_of<e2b_client>(client), call.pointer<e2b_process_start_request>(request));
}

template <class = void>
Future<ProcessStartResult> process_start_async(const Client &client,
                                               const ProcessStartRequest &request = {}) {
    detail::Call call(client);
    return call.start<ProcessStartResult, e2b_process_start_result *>(e2b_process_start_async,
        detail::handle_of<e2b_client>(client), call.pointer<e2b_process_start_request>(request));
}

template <class = void>
ProcessStreamInputResult process_stream_input(const Client &client,
                                              const ProcessStreamInputRequest &request = {}) {
    detail::Call call(client);
    return call.fetch<ProcessStreamInputResult, e2b_process_stream_input_result *>(
        e2b_process_stream_input, detail::handle_of<e2b_client>(client),
        call.pointer<e2b_process_stream_input_request>(request));
}

template <class = void>
Future<ProcessStreamInputResult> process_stream_input_async(const Client &client,
    const ProcessStreamInputRequest &request = {}) {
    detail::Call call(client);
    return call.start<ProcessStreamInputResult, e2b_process_stream_input_result *>(
        e2b_process_stream_input_async, detail::handle_of<e2b_client>(client),
        call.pointer<e2b_process_stream_input_request>(request));
}

template <class = void>
ProcessUpdateResult process_update(const Client &client, const ProcessUpdateRequest &request = {}) {
    detail::Call call(client);
    return call.fetch<ProcessUpdateResult, e2b_process_update_result *>(e2b_process_update,
        detail::handle_of<e2b_client>(client), call.pointer<e2b_process_update_request>(request));
}

template <class = void>
Future<ProcessUpdateResult> process_update_async(const Client &client,
                                                 const ProcessUpdateRequest &request = {}) {
    detail::Call call(client);
    return call.start<ProcessUpdateResult, e2b_process_update_result *>(e2b_process_update_async,
        detail::handle_of<e2b_client>(client), call.pointer<e2b_process_update_request>(request));
}

template <class = void>
SandboxesConnectResult sandboxes_connect(const Client &client,
                                         const SandboxesConnectRequest &request = {}) {
    detail::Call call(client);
    return call.fetch<SandboxesConnectResult, e2b_sandboxes_connect_result *>(e2b_sandboxes_connect,
        detail::handle_of<e2b_client>(client),
        call.pointer<e2b_sandboxes_connect_request>(request));
}

template <class = void>
Future<SandboxesConnectResult> sandboxes_connect_async(const Client &client,
    const SandboxesConnectRequest &request = {}) {
    detail::Call call(client);
    return call.start<SandboxesConnectResult, e2b_sandboxes_connect_result *>(
        e2b_sandboxes_connect_async, detail::handle_of<e2b_client>(client),
        call.pointer<e2b_sandboxes_connect_request>(request));
}

template <class = void>
E2B_DEPRECATED SandboxesConnectV1Result sandboxes_connect_v1(const Client &client,
    const SandboxesConnectV1Request &request = {}) {
    detail::Call call(client);
    return call.fetch<SandboxesConnectV1Result, e2b_sandboxes_connect_v1_result *>(
        e2b_sandboxes_connect_v1, detail::handle_of<e2b_client>(client),
        call.pointer<e2b_sandboxes_connect_v1_request>(request));
}

template <class = void>
E2B_DEPRECATED Future<SandboxesConnectV1Result> sandboxes_connect_v1_async(const Client &client,
    const SandboxesConnectV1Request &request = {}) {
    detail::Call call(client);
    return call.start<SandboxesConnectV1Result, e2b_sandboxes_connect_v1_result *>(
        e2b_sandboxes_connect_v1_async, detail::handle_of<e2b_client>(client),
        call.pointer<e2b_sandboxes_connect_v1_request>(request));
}

template <class = void>
SandboxesCreateResult sandboxes_create(const Client &client,
                                       const SandboxesCreateRequest &request = {}) {
    detail::Call call(client);
    return call.fetch<SandboxesCreateResult, e2b_sandboxes_create_result *>(e2b_sandboxes_create,
        detail::handle_of<e2b_client>(client), call.pointer<e2b_sandboxes_create_request>(request));
}

template <class = void>
Future<SandboxesCreateResult> sandboxes_create_async(const Client &client,
    const SandboxesCreateRequest &request = {}) {
    detail::Call call(client);
    return call.start<SandboxesCreateResult, e2b_sandboxes_create_result *>(
        e2b_sandboxes_create_async, detail::handle_of<e2b_client>(client),
        call.pointer<e2b_sandboxes_create_request>(request));
}

template <class = void>
SandboxesCreateSnapshotResult sandboxes_create_snapshot(const Client &client,
    const SandboxesCreateSnapshotRequest &request = {}) {
    detail::Call call(client);
    return call.fetch<SandboxesCreateSnapshotResult, e2b_sandboxes_create_snapshot_result *>(
        e2b_sandboxes_create_snapshot, detail::handle_of<e2b_client>(client),
        call.pointer<e2b_sandboxes_create_snapshot_request>(request));
}

template <class = void>
Future<SandboxesCreateSnapshotResult> sandboxes_create_snapshot_async(const Client &client,
    const SandboxesCreateSnapshotRequest &request = {}) {
    detail::Call call(client);
    return call.start<SandboxesCreateSnapshotResult, e2b_sandboxes_create_snapshot_result *>(
        e2b_sandboxes_create_snapshot_async, detail::handle_of<e2b_client>(client),
        call.pointer<e2b_sandboxes_create_snapshot_request>(request));
}

template <class = void>
E2B_DEPRECATED SandboxesCreateV1Result sandboxes_create_v1(const Client &client,
    const SandboxesCreateV1Request &request = {}) {
    detail::Call call(client);
    return call.fetch<SandboxesCreateV1Result, e2b_sandboxes_create_v1_result *>(
        e2b_sandboxes_create_v1, detail::handle_of<e2b_client>(client),
        call.pointer<e2b_sandboxes_create_v1_request>(request));
}

template <class = void>
E2B_DEPRECATED Future<SandboxesCreateV1Result> sandboxes_create_v1_async(const Client &client,
    const SandboxesCreateV1Request &request = {}) {
    detail::Call call(client);
    return call.start<SandboxesCreateV1Result, e2b_sandboxes_create_v1_result *>(
        e2b_sandboxes_create_v1_async, detail::handle_of<e2b_client>(client),
        call.pointer<e2b_sandboxes_create_v1_request>(request));
}

template <class = void>
SandboxesForkResult sandboxes_fork(const Client &client, const SandboxesForkRequest &request = {}) {
    detail::Call call(client);
    return call.fetch<SandboxesForkResult, e2b_sandboxes_fork_result *>(e2b_sandboxes_fork,
        detail::handle_of<e2b_client>(client), call.pointer<e2b_sandboxes_fork_request>(request));
}

template <class = void>
Future<SandboxesForkResult> sandboxes_fork_async(const Client &client,
                                                 const SandboxesForkRequest &request = {}) {
    detail::Call call(client);
    return call.start<SandboxesForkResult, e2b_sandboxes_fork_result *>(e2b_sandboxes_fork_async,
        detail::handle_of<e2b_client>(client), call.pointer<e2b_sandboxes_fork_request>(request));
}

template <class = void>
SandboxesGetResult sandboxes_get(const Client &client, const SandboxesGetRequest &request = {}) {
    detail::Call call(client);
    return call.fetch<SandboxesGetResult, e2b_sandboxes_get_result *>(e2b_sandboxes_get,
        detail::handle_of<e2b_client>(client), call.pointer<e2b_sandboxes_get_request>(request));
}

template <class = void>
Future<SandboxesGetResult> sandboxes_get_async(const Client &client,
                                               const SandboxesGetRequest &request = {}) {
    detail::Call call(client);
    return call.start<SandboxesGetResult, e2b_sandboxes_get_result *>(e2b_sandboxes_get_async,
        detail::handle_of<e2b_client>(client), call.pointer<e2b_sandboxes_get_request>(request));
}

template <class = void>
SandboxesGetLogsResult sandboxes_get_logs(const Client &client,
                                          const SandboxesGetLogsRequest &request = {}) {
    detail::Call call(client);
    return call.fetch<SandboxesGetLogsResult, e2b_sandboxes_get_logs_result *>(
        e2b_sandboxes_get_logs, detail::handle_of<e2b_client>(client),
        call.pointer<e2b_sandboxes_get_logs_request>(request));
}

template <class = void>
Future<SandboxesGetLogsResult> sandboxes_get_logs_async(const Client &client,
    const SandboxesGetLogsRequest &request = {}) {
    detail::Call call(client);
    return call.start<SandboxesGetLogsResult, e2b_sandboxes_get_logs_result *>(
        e2b_sandboxes_get_logs_async, detail::handle_of<e2b_client>(client),
        call.pointer<e2b_sandboxes_get_logs_request>(request));
}

template <class = void>
E2B_DEPRECATED SandboxesGetLogsV1Result sandboxes_get_logs_v1(const Client &client,
    const SandboxesGetLogsV1Request &request = {}) {
    detail::Call call(client);
    return call.fetch<SandboxesGetLogsV1Result, e2b_sandboxes_get_logs_v1_result *>(
        e2b_sandboxes_get_logs_v1, detail::handle_of<e2b_client>(client),
        call.pointer<e2b_sandboxes_get_logs_v1_request>(request));
}

template <class = void>
E2B_DEPRECATED Future<SandboxesGetLogsV1Result> sandboxes_get_logs_v1_async(const Client &client,
    const SandboxesGetLogsV1Request &request = {}) {
    detail::Call call(client);
    return call.start<SandboxesGetLogsV1Result, e2b_sandboxes_get_logs_v1_result *>(
        e2b_sandboxes_get_logs_v1_async, detail::handle_of<e2b_client>(client),
        call.pointer<e2b_sandboxes_get_logs_v1_request>(request));
}

template <class = void>
SandboxesGetMetricsResult sandboxes_get_metrics(const Client &client,
                                                const SandboxesGetMetricsRequest &request = {}) {
    detail::Call call(client);
    return call.fetch<SandboxesGetMetricsResult, e2b_sandboxes_get_metrics_result *>(
        e2b_sandboxes_get_metrics, detail::handle_of<e2b_client>(client),
        call.pointer<e2b_sandboxes_get_metrics_request>(request));
}

template <class = void>
Future<SandboxesGetMetricsResult> sandboxes_get_metrics_async(const Client &client,
    const SandboxesGetMetricsRequest &request = {}) {
    detail::Call call(client);
    return call.start<SandboxesGetMetricsResult, e2b_sandboxes_get_metrics_result *>(
        e2b_sandboxes_get_metrics_async, detail::handle_of<e2b_client>(client),
        call.pointer<e2b_sandboxes_get_metrics_request>(request));
}

template <class = void>
SandboxesKillResult sandboxes_kill(const Client &client, const SandboxesKillRequest &request = {}) {
    detail::Call call(client);
    return call.fetch<SandboxesKillResult, e2b_sandboxes_kill_result *>(e2b_sandboxes_kill,
        detail::handle_of<e2b_client>(client), call.pointer<e2b_sandboxes_kill_request>(request));
}

template <class = void>
Future<SandboxesKillResult> sandboxes_kill_async(const Client &client,
                                                 const SandboxesKillRequest &request = {}) {
    detail::Call call(client);
    return call.start<SandboxesKillResult, e2b_sandboxes_kill_result *>(e2b_sandboxes_kill_async,
        detail::handle_of<e2b_client>(client), call.pointer<e2b_sandboxes_kill_request>(request));
}

template <class = void>
SandboxesListResult sandboxes_list(const Client &client, const SandboxesListRequest &request = {}) {
    detail::Call call(client);
    return call.fetch<SandboxesListResult, e2b_sandboxes_list_result *>(e2b_sandboxes_list,
        detail::handle_of<e2b_client>(client), call.pointer<e2b_sandboxes_list_request>(request));
}

template <class = void>
Future<SandboxesListResult> sandboxes_list_async(const Client &client,
                                                 const SandboxesListRequest &request = {}) {
    detail::Call call(client);
    return call.start<SandboxesListResult, e2b_sandboxes_list_result *>(e2b_sandboxes_list_async,
        detail::handle_of<e2b_client>(client), call.pointer<e2b_sandboxes_list_request>(request));
}

template <class = void>
void sandboxes_list_each_page(const Client &client, const SandboxesListRequest &request,
                              const Callback<e2b_flow(SandboxesListResult)> &on_page) {
    detail::Call call(client);
    call.each_page<SandboxesListResult, e2b_sandboxes_list_result>(e2b_sandboxes_list_next_page,
        detail::handle_of<e2b_client>(client), call.pointer<e2b_sandboxes_list_request>(request),
        on_page);
}

template <class = void>
SandboxesListMetricsResult sandboxes_list_metrics(const Client &client,
    const SandboxesListMetricsRequest &request = {}) {
    detail::Call call(client);
    return call.fetch<SandboxesListMetricsResult, e2b_sandboxes_list_metrics_result *>(
        e2b_sandboxes_list_metrics, detail::handle_of<e2b_client>(client),
        call.pointer<e2b_sandboxes_list_metrics_request>(request));
}

template <class = void>
Future<SandboxesListMetricsResult> sandboxes_list_metrics_async(const Client &client,
    const SandboxesListMetricsRequest &request = {}) {
    detail::Call call(client);
    return call.start<SandboxesListMetricsResult, e2b_sandboxes_list_metrics_result *>(
        e2b_sandboxes_list_metrics_async, detail::handle_of<e2b_client>(client),
        call.pointer<e2b_sandboxes_list_metrics_request>(request));
}

template <class = void>
SandboxesListSnapshotsResult sandboxes_list_snapshots(const Client &client,
    const SandboxesListSnapshotsRequest &request = {}) {
    detail::Call call(client);
    return call.fetch<SandboxesListSnapshotsResult, e2b_sandboxes_list_snapshots_result *>(
        e2b_sandboxes_list_snapshots, detail::handle_of<e2b_client>(client),
        call.pointer<e2b_sandboxes_list_snapshots_request>(request));
}

template <class = void>
Future<SandboxesListSnapshotsResult> sandboxes_list_snapshots_async(const Client &client,
    const SandboxesListSnapshotsRequest &request = {}) {
    detail::Call call(client);
    return call.start<SandboxesListSnapshotsResult, e2b_sandboxes_list_snapshots_result *>(
        e2b_sandboxes_list_snapshots_async, detail::handle_of<e2b_client>(client),
        call.pointer<e2b_sandboxes_list_snapshots_request>(request));
}

template <class = void>
void sandboxes_list_snapshots_each_page(const Client &client,
                                        const SandboxesListSnapshotsRequest &request,
                                        const Callback<e2b_flow(SandboxesListSnapshotsResult)> &on_page) {
    detail::Call call(client);
    call.each_page<SandboxesListSnapshotsResult, e2b_sandboxes_list_snapshots_result>(
        e2b_sandboxes_list_snapshots_next_page, detail::handle_of<e2b_client>(client),
        call.pointer<e2b_sandboxes_list_snapshots_request>(request), on_page);
}

template <class = void>
E2B_DEPRECATED SandboxesListV1Result sandboxes_list_v1(const Client &client,
    const SandboxesListV1Request &request = {}) {
    detail::Call call(client);
    return call.fetch<SandboxesListV1Result, e2b_sandboxes_list_v1_result *>(e2b_sandboxes_list_v1,
        detail::handle_of<e2b_client>(client),
        call.pointer<e2b_sandboxes_list_v1_request>(request));
}

template <class = void>
E2B_DEPRECATED Future<SandboxesListV1Result> sandboxes_list_v1_async(const Client &client,
    const SandboxesListV1Request &request = {}) {
    detail::Call call(client);
    return call.start<SandboxesListV1Result, e2b_sandboxes_list_v1_result *>(
        e2b_sandboxes_list_v1_async, detail::handle_of<e2b_client>(client),
        call.pointer<e2b_sandboxes_list_v1_request>(request));
}

template <class = void>
SandboxesPauseResult sandboxes_pause(const Client &client,
                                     const SandboxesPauseRequest &request = {}) {
    detail::Call call(client);
    return call.fetch<SandboxesPauseResult, e2b_sandboxes_pause_result *>(e2b_sandboxes_pause,
        detail::handle_of<e2b_client>(client), call.pointer<e2b_sandboxes_pause_request>(request));
}

template <class = void>
Future<SandboxesPauseResult> sandboxes_pause_async(const Client &client,
    const SandboxesPauseRequest &request = {}) {
    detail::Call call(client);
    return call.start<SandboxesPauseResult, e2b_sandboxes_pause_result *>(e2b_sandboxes_pause_async,
        detail::handle_of<e2b_client>(client), call.pointer<e2b_sandboxes_pause_request>(request));
}

template <class = void>
SandboxesRefreshResult sandboxes_refresh(const Client &client,
                                         const SandboxesRefreshRequest &request = {}) {
    detail::Call call(client);
    return call.fetch<SandboxesRefreshResult, e2b_sandboxes_refresh_result *>(e2b_sandboxes_refresh,
        detail::handle_of<e2b_client>(client),
        call.pointer<e2b_sandboxes_refresh_request>(request));
}

template <class = void>
Future<SandboxesRefreshResult> sandboxes_refresh_async(const Client &client,
    const SandboxesRefreshRequest &request = {}) {
    detail::Call call(client);
    return call.start<SandboxesRefreshResult, e2b_sandboxes_refresh_result *>(
        e2b_sandboxes_refresh_async, detail::handle_of<e2b_client>(client),
        call.pointer<e2b_sandboxes_refresh_request>(request));
}

template <class = void>
E2B_DEPRECATED SandboxesResumeResult sandboxes_resume(const Client &client,
    const SandboxesResumeRequest &request = {}) {
    detail::Call call(client);
    return call.fetch<SandboxesResumeResult, e2b_sandboxes_resume_result *>(e2b_sandboxes_resume,
        detail::handle_of<e2b_client>(client), call.pointer<e2b_sandboxes_resume_request>(request));
}

template <class = void>
E2B_DEPRECATED Future<SandboxesResumeResult> sandboxes_resume_async(const Client &client,
    const SandboxesResumeRequest &request = {}) {
    detail::Call call(client);
    return call.start<SandboxesResumeResult, e2b_sandboxes_resume_result *>(
        e2b_sandboxes_resume_async, detail::handle_of<e2b_client>(client),
        call.pointer<e2b_sandboxes_resume_request>(request));
}

template <class = void>
SandboxesSetTimeoutResult sandboxes_set_timeout(const Client &client,
                                                const SandboxesSetTimeoutRequest &request = {}) {
    detail::Call call(client);
    return call.fetch<SandboxesSetTimeoutResult, e2b_sandboxes_set_timeout_result *>(
        e2b_sandboxes_set_timeout, detail::handle_of<e2b_client>(client),
        call.pointer<e2b_sandboxes_set_timeout_request>(request));
}

template <class = void>
Future<SandboxesSetTimeoutResult> sandboxes_set_timeout_async(const Client &client,
    const SandboxesSetTimeoutRequest &request = {}) {
    detail::Call call(client);
    return call.start<SandboxesSetTimeoutResult, e2b_sandboxes_set_timeout_result *>(
        e2b_sandboxes_set_timeout_async, detail::handle_of<e2b_client>(client),
        call.pointer<e2b_sandboxes_set_timeout_request>(request));
}

template <class = void>
SandboxesUpdateNetworkResult sandboxes_update_network(const Client &client,
    const SandboxesUpdateNetworkRequest &request = {}) {
    detail::Call call(client);
    return call.fetch<SandboxesUpdateNetworkResult, e2b_sandboxes_update_network_result *>(
        e2b_sandboxes_update_network, detail::handle_of<e2b_client>(client),
        call.pointer<e2b_sandboxes_update_network_request>(request));
}

template <class = void>
Future<SandboxesUpdateNetworkResult> sandboxes_update_network_async(const Client &client,
    const SandboxesUpdateNetworkRequest &request = {}) {
    detail::Call call(client);
    return call.start<SandboxesUpdateNetworkResult, e2b_sandboxes_update_network_result *>(
        e2b_sandboxes_update_network_async, detail::handle_of<e2b_client>(client),
        call.pointer<e2b_sandboxes_update_network_request>(request));
}

template <class = void>
SecretsCreateResult secrets_create(const Client &client, const SecretsCreateRequest &request = {}) {
    detail::Call call(client);
    return call.fetch<SecretsCreateResult, e2b_secrets_create_result *>(e2b_secrets_create,
        detail::handle_of<e2b_client>(client), call.pointer<e2b_secrets_create_request>(request));
}

template <class = void>
Future<SecretsCreateResult> secrets_create_async(const Client &client,
                                                 const SecretsCreateRequest &request = {}) {
    detail::Call call(client);
    return call.start<SecretsCreateResult, e2b_secrets_create_result *>(e2b_secrets_create_async,
        detail::handle_of<e2b_client>(client), call.pointer<e2b_secrets_create_request>(request));
}

template <class = void>
SecretsDeleteResult secrets_delete(const Client &client, const SecretsDeleteRequest &request = {}) {
    detail::Call call(client);
    return call.fetch<SecretsDeleteResult, e2b_secrets_delete_result *>(e2b_secrets_delete,
        detail::handle_of<e2b_client>(client), call.pointer<e2b_secrets_delete_request>(request));
}

template <class = void>
Future<SecretsDeleteResult> secrets_delete_async(const Client &client,
                                                 const SecretsDeleteRequest &request = {}) {
    detail::Call call(client);
    return call.start<SecretsDeleteResult, e2b_secrets_delete_result *>(e2b_secrets_delete_async,
        detail::handle_of<e2b_client>(client), call.pointer<e2b_secrets_delete_request>(request));
}

template <class = void>
SecretsGetResult secrets_get(const Client &client, const SecretsGetRequest &request = {}) {
    detail::Call call(client);
    return call.fetch<SecretsGetResult, e2b_secrets_get_result *>(e2b_secrets_get,
        detail::handle_of<e2b_client>(client), call.pointer<e2b_secrets_get_request>(request));
}

template <class = void>
Future<SecretsGetResult> secrets_get_async(const Client &client,
                                           const SecretsGetRequest &request = {}) {
    detail::Call call(client);
    return call.start<SecretsGetResult, e2b_secrets_get_result *>(e2b_secrets_get_async,
        detail::handle_of<e2b_client>(client), call.pointer<e2b_secrets_get_request>(request));
}

template <class = void>
SecretsListResult secrets_list(const Client &client, const SecretsListRequest &request = {}) {
    detail::Call call(client);
    return call.fetch<SecretsListResult, e2b_secrets_list_result *>(e2b_secrets_list,
        detail::handle_of<e2b_client>(client), call.pointer<e2b_secrets_list_request>(request));
}

template <class = void>
Future<SecretsListResult> secrets_list_async(const Client &client,
                                             const SecretsListRequest &request = {}) {
    detail::Call call(client);
    return call.start<SecretsListResult, e2b_secrets_list_result *>(e2b_secrets_list_async,
        detail::handle_of<e2b_client>(client), call.pointer<e2b_secrets_list_request>(request));
}

template <class = void>
void secrets_list_each_page(const Client &client, const SecretsListRequest &request,
                            const Callback<e2b_flow(SecretsListResult)> &on_page) {
    detail::Call call(client);
    call.each_page<SecretsListResult, e2b_secrets_list_result>(e2b_secrets_list_next_page,
        detail::handle_of<e2b_client>(client), call.pointer<e2b_secrets_list_request>(request),
        on_page);
}

template <class = void>
SecretsUpdateResult secrets_update(const Client &client, const SecretsUpdateRequest &request = {}) {
    detail::Call call(client);
    return call.fetch<SecretsUpdateResult, e2b_secrets_update_result *>(e2b_secrets_update,
        detail::handle_of<e2b_client>(client), call.pointer<e2b_secrets_update_request>(request));
}

template <class = void>
Future<SecretsUpdateResult> secrets_update_async(const Client &client,
                                                 const SecretsUpdateRequest &request = {}) {
    detail::Call call(client);
    return call.start<SecretsUpdateResult, e2b_secrets_update_result *>(e2b_secrets_update_async,
        detail::handle_of<e2b_client>(client), call.pointer<e2b_secrets_update_request>(request));
}

template <class = void>
TagsAssignResult tags_assign(const Client &client, const TagsAssignRequest &request = {}) {
    detail::Call call(client);
    return call.fetch<TagsAssignResult, e2b_tags_assign_result *>(e2b_tags_assign,
        detail::handle_of<e2b_client>(client), call.pointer<e2b_tags_assign_request>(request));
}

template <class = void>
Future<TagsAssignResult> tags_assign_async(const Client &client,
                                           const TagsAssignRequest &request = {}) {
    detail::Call call(client);
    return call.start<TagsAssignResult, e2b_tags_assign_result *>(e2b_tags_assign_async,
        detail::handle_of<e2b_client>(client), call.pointer<e2b_tags_assign_request>(request));
}

template <class = void>
TagsCountResult tags_count(const Client &client, const TagsCountRequest &request = {}) {
    detail::Call call(client);
    return call.fetch<TagsCountResult, e2b_tags_count_result *>(e2b_tags_count,
        detail::handle_of<e2b_client>(client), call.pointer<e2b_tags_count_request>(request));
}

template <class = void>
Future<TagsCountResult> tags_count_async(const Client &client,
                                         const TagsCountRequest &request = {}) {
    detail::Call call(client);
    return call.start<TagsCountResult, e2b_tags_count_result *>(e2b_tags_count_async,
        detail::handle_of<e2b_client>(client), call.pointer<e2b_tags_count_request>(request));
}

template <class = void>
TagsDeleteResult tags_delete(const Client &client, const TagsDeleteRequest &request = {}) {
    detail::Call call(client);
    return call.fetch<TagsDeleteResult, e2b_tags_delete_result *>(e2b_tags_delete,
        detail::handle_of<e2b_client>(client), call.pointer<e2b_tags_delete_request>(request));
}

template <class = void>
Future<TagsDeleteResult> tags_delete_async(const Client &client,
                                           const TagsDeleteRequest &request = {}) {
    detail::Call call(client);
    return call.start<TagsDeleteResult, e2b_tags_delete_result *>(e2b_tags_delete_async,
        detail::handle_of<e2b_client>(client), call.pointer<e2b_tags_delete_request>(request));
}

template <class = void>
TagsExistsResult tags_exists(const Client &client, const TagsExistsRequest &request = {}) {
    detail::Call call(client);
    return call.fetch<TagsExistsResult, e2b_tags_exists_result *>(e2b_tags_exists,
        detail::handle_of<e2b_client>(client), call.pointer<e2b_tags_exists_request>(request));
}

template <class = void>
Future<TagsExistsResult> tags_exists_async(const Client &client,
                                           const TagsExistsRequest &request = {}) {
    detail::Call call(client);
    return call.start<TagsExistsResult, e2b_tags_exists_result *>(e2b_tags_exists_async,
        detail::handle_of<e2b_client>(client), call.pointer<e2b_tags_exists_request>(request));
}

template <class = void>
TagsListResult tags_list(const Client &client, const TagsListRequest &request = {}) {
    detail::Call call(client);
    return call.fetch<TagsListResult, e2b_tags_list_result *>(e2b_tags_list,
        detail::handle_of<e2b_client>(client), call.pointer<e2b_tags_list_request>(request));
}

template <class = void>
Future<TagsListResult> tags_list_async(const Client &client, const TagsListRequest &request = {}) {
    detail::Call call(client);
    return call.start<TagsListResult, e2b_tags_list_result *>(e2b_tags_list_async,
        detail::handle_of<e2b_client>(client), call.pointer<e2b_tags_list_request>(request));
}

template <class = void>
TagsListAssignmentsResult tags_list_assignments(const Client &client,
                                                const TagsListAssignmentsRequest &request = {}) {
    detail::Call call(client);
    return call.fetch<TagsListAssignmentsResult, e2b_tags_list_assignments_result *>(
        e2b_tags_list_assignments, detail::handle_of<e2b_client>(client),
        call.pointer<e2b_tags_list_assignments_request>(request));
}

template <class = void>
Future<TagsListAssignmentsResult> tags_list_assignments_async(const Client &client,
    const TagsListAssignmentsRequest &request = {}) {
    detail::Call call(client);
    return call.start<TagsListAssignmentsResult, e2b_tags_list_assignments_result *>(
        e2b_tags_list_assignments_async, detail::handle_of<e2b_client>(client),
        call.pointer<e2b_tags_list_assignments_request>(request));
}

template <class = void>
void tags_list_assignments_each_page(const Client &client,
                                     const TagsListAssignmentsRequest &request,
                                     const Callback<e2b_flow(TagsListAssignmentsResult)> &on_page) {
    detail::Call call(client);
    call.each_page<TagsListAssignmentsResult, e2b_tags_list_assignments_result>(
        e2b_tags_list_assignments_next_page, detail::handle_of<e2b_client>(client),
        call.pointer<e2b_tags_list_assignments_request>(request), on_page);
}

template <class = void>
TagsListGroupsResult tags_list_groups(const Client &client,
                                      const TagsListGroupsRequest &request = {}) {
    detail::Call call(client);
    return call.fetch<TagsListGroupsResult, e2b_tags_list_groups_result *>(e2b_tags_list_groups,
        detail::handle_of<e2b_client>(client), call.pointer<e2b_tags_list_groups_request>(request));
}

template <class = void>
Future<TagsListGroupsResult> tags_list_groups_async(const Client &client,
    const TagsListGroupsRequest &request = {}) {
    detail::Call call(client);
    return call.start<TagsListGroupsResult, e2b_tags_list_groups_result *>(
        e2b_tags_list_groups_async, detail::handle_of<e2b_client>(client),
        call.pointer<e2b_tags_list_groups_request>(request));
}

template <class = void>
void tags_list_groups_each_page(const Client &client, const TagsListGroupsRequest &request,
                                const Callback<e2b_flow(TagsListGroupsResult)> &on_page) {
    detail::Call call(client);
    call.each_page<TagsListGroupsResult, e2b_tags_list_groups_result>(
        e2b_tags_list_groups_next_page, detail::handle_of<e2b_client>(client),
        call.pointer<e2b_tags_list_groups_request>(request), on_page);
}

template <class = void>
TeamsGetMaxMetricsResult teams_get_max_metrics(const Client &client,
                                               const TeamsGetMaxMetricsRequest &request = {}) {
    detail::Call call(client);
    return call.fetch<TeamsGetMaxMetricsResult, e2b_teams_get_max_metrics_result *>(
        e2b_teams_get_max_metrics, detail::handle_of<e2b_client>(client),
        call.pointer<e2b_teams_get_max_metrics_request>(request));
}

template <class = void>
Future<TeamsGetMaxMetricsResult> teams_get_max_metrics_async(const Client &client,
    const TeamsGetMaxMetricsRequest &request = {}) {
    detail::Call call(client);
    return call.start<TeamsGetMaxMetricsResult, e2b_teams_get_max_metrics_result *>(
        e2b_teams_get_max_metrics_async, detail::handle_of<e2b_client>(client),
        call.pointer<e2b_teams_get_max_metrics_request>(request));
}

template <class = void>
TeamsGetMetricsResult teams_get_metrics(const Client &client,
                                        const TeamsGetMetricsRequest &request = {}) {
    detail::Call call(client);
    return call.fetch<TeamsGetMetricsResult, e2b_teams_get_metrics_result *>(e2b_teams_get_metrics,
        detail::handle_of<e2b_client>(client),
        call.pointer<e2b_teams_get_metrics_request>(request));
}

template <class = void>
Future<TeamsGetMetricsResult> teams_get_metrics_async(const Client &client,
    const TeamsGetMetricsRequest &request = {}) {
    detail::Call call(client);
    return call.start<TeamsGetMetricsResult, e2b_teams_get_metrics_result *>(
        e2b_teams_get_metrics_async, detail::handle_of<e2b_client>(client),
        call.pointer<e2b_teams_get_metrics_request>(request));
}

template <class = void>
TemplatesCreateResult templates_create(const Client &client,
                                       const TemplatesCreateRequest &request = {}) {
    detail::Call call(client);
    return call.fetch<TemplatesCreateResult, e2b_templates_create_result *>(e2b_templates_create,
        detail::handle_of<e2b_client>(client), call.pointer<e2b_templates_create_request>(request));
}

template <class = void>
Future<TemplatesCreateResult> templates_create_async(const Client &client,
    const TemplatesCreateRequest &request = {}) {
    detail::Call call(client);
    return call.start<TemplatesCreateResult, e2b_templates_create_result *>(
        e2b_templates_create_async, detail::handle_of<e2b_client>(client),
        call.pointer<e2b_templates_create_request>(request));
}

template <class = void>
TemplatesDeleteResult templates_delete(const Client &client,
                                       const TemplatesDeleteRequest &request = {}) {
    detail::Call call(client);
    return call.fetch<TemplatesDeleteResult, e2b_templates_delete_result *>(e2b_templates_delete,
        detail::handle_of<e2b_client>(client), call.pointer<e2b_templates_delete_request>(request));
}

template <class = void>
Future<TemplatesDeleteResult> templates_delete_async(const Client &client,
    const TemplatesDeleteRequest &request = {}) {
    detail::Call call(client);
    return call.start<TemplatesDeleteResult, e2b_templates_delete_result *>(
        e2b_templates_delete_async, detail::handle_of<e2b_client>(client),
        call.pointer<e2b_templates_delete_request>(request));
}

template <class = void>
TemplatesGetResult templates_get(const Client &client, const TemplatesGetRequest &request = {}) {
    detail::Call call(client);
    return call.fetch<TemplatesGetResult, e2b_templates_get_result *>(e2b_templates_get,
        detail::handle_of<e2b_client>(client), call.pointer<e2b_templates_get_request>(request));
}

template <class = void>
Future<TemplatesGetResult> templates_get_async(const Client &client,
                                               const TemplatesGetRequest &request = {}) {
    detail::Call call(client);
    return call.start<TemplatesGetResult, e2b_templates_get_result *>(e2b_templates_get_async,
        detail::handle_of<e2b_client>(client), call.pointer<e2b_templates_get_request>(request));
}

template <class = void>
void templates_get_each_page(const Client &client, const TemplatesGetRequest &request,
                             const Callback<e2b_flow(TemplatesGetResult)> &on_page) {
    detail::Call call(client);
    call.each_page<TemplatesGetResult, e2b_templates_get_result>(e2b_templates_get_next_page,
        detail::handle_of<e2b_client>(client), call.pointer<e2b_templates_get_request>(request),
        on_page);
}

template <class = void>
TemplatesGetBuildLogsResult templates_get_build_logs(const Client &client,
    const TemplatesGetBuildLogsRequest &request = {}) {
    detail::Call call(client);
    return call.fetch<TemplatesGetBuildLogsResult, e2b_templates_get_build_logs_result *>(
        e2b_templates_get_build_logs, detail::handle_of<e2b_client>(client),
        call.pointer<e2b_templates_get_build_logs_request>(request));
}

template <class = void>
Future<TemplatesGetBuildLogsResult> templates_get_build_logs_async(const Client &client,
    const TemplatesGetBuildLogsRequest &request = {}) {
    detail::Call call(client);
    return call.start<TemplatesGetBuildLogsResult, e2b_templates_get_build_logs_result *>(
        e2b_templates_get_build_logs_async, detail::handle_of<e2b_client>(client),
        call.pointer<e2b_templates_get_build_logs_request>(request));
}

template <class = void>
TemplatesGetBuildStatusResult templates_get_build_status(const Client &client,
    const TemplatesGetBuildStatusRequest &request = {}) {
    detail::Call call(client);
    return call.fetch<TemplatesGetBuildStatusResult, e2b_templates_get_build_status_result *>(
        e2b_templates_get_build_status, detail::handle_of<e2b_client>(client),
        call.pointer<e2b_templates_get_build_status_request>(request));
}

template <class = void>
Future<TemplatesGetBuildStatusResult> templates_get_build_status_async(const Client &client,
    const TemplatesGetBuildStatusRequest &request = {}) {
    detail::Call call(client);
    return call.start<TemplatesGetBuildStatusResult, e2b_templates_get_build_status_result *>(
        e2b_templates_get_build_status_async, detail::handle_of<e2b_client>(client),
        call.pointer<e2b_templates_get_build_status_request>(request));
}

template <class = void>
TemplatesGetBuildUploadLinkResult templates_get_build_upload_link(const Client &client,
    const TemplatesGetBuildUploadLinkRequest &request = {}) {
    detail::Call call(client);
    return call.fetch<TemplatesGetBuildUploadLinkResult, e2b_templates_get_build_upload_link_result *>(
        e2b_templates_get_build_upload_link, detail::handle_of<e2b_client>(client),
        call.pointer<e2b_templates_get_build_upload_link_request>(request));
}

template <class = void>
Future<TemplatesGetBuildUploadLinkResult> templates_get_build_upload_link_async(
    const Client &client, const TemplatesGetBuildUploadLinkRequest &request = {}) {
    detail::Call call(client);
    return call.start<TemplatesGetBuildUploadLinkResult, e2b_templates_get_build_upload_link_result *>(
        e2b_templates_get_build_upload_link_async, detail::handle_of<e2b_client>(client),
        call.pointer<e2b_templates_get_build_upload_link_request>(request));
}

template <class = void>
TemplatesGetByAliasResult templates_get_by_alias(const Client &client,
                                                 const TemplatesGetByAliasRequest &request = {}) {
    detail::Call call(client);
    return call.fetch<TemplatesGetByAliasResult, e2b_templates_get_by_alias_result *>(
        e2b_templates_get_by_alias, detail::handle_of<e2b_client>(client),
        call.pointer<e2b_templates_get_by_alias_request>(request));
}

template <class = void>
Future<TemplatesGetByAliasResult> templates_get_by_alias_async(const Client &client,
    const TemplatesGetByAliasRequest &request = {}) {
    detail::Call call(client);
    return call.start<TemplatesGetByAliasResult, e2b_templates_get_by_alias_result *>(
        e2b_templates_get_by_alias_async, detail::handle_of<e2b_client>(client),
        call.pointer<e2b_templates_get_by_alias_request>(request));
}

template <class = void>
TemplatesGetV2Result templates_get_v2(const Client &client,
                                      const TemplatesGetV2Request &request = {}) {
    detail::Call call(client);
    return call.fetch<TemplatesGetV2Result, e2b_templates_get_v2_result *>(e2b_templates_get_v2,
        detail::handle_of<e2b_client>(client), call.pointer<e2b_templates_get_v2_request>(request));
}

template <class = void>
Future<TemplatesGetV2Result> templates_get_v2_async(const Client &client,
    const TemplatesGetV2Request &request = {}) {
    detail::Call call(client);
    return call.start<TemplatesGetV2Result, e2b_templates_get_v2_result *>(
        e2b_templates_get_v2_async, detail::handle_of<e2b_client>(client),
        call.pointer<e2b_templates_get_v2_request>(request));
}

template <class = void>
TemplatesListResult templates_list(const Client &client, const TemplatesListRequest &request = {}) {
    detail::Call call(client);
    return call.fetch<TemplatesListResult, e2b_templates_list_result *>(e2b_templates_list,
        detail::handle_of<e2b_client>(client), call.pointer<e2b_templates_list_request>(request));
}

template <class = void>
Future<TemplatesListResult> templates_list_async(const Client &client,
                                                 const TemplatesListRequest &request = {}) {
    detail::Call call(client);
    return call.start<TemplatesListResult, e2b_templates_list_result *>(e2b_templates_list_async,
        detail::handle_of<e2b_client>(client), call.pointer<e2b_templates_list_request>(request));
}

template <class = void>
void templates_list_each_page(const Client &client, const TemplatesListRequest &request,
                              const Callback<e2b_flow(TemplatesListResult)> &on_page) {
    detail::Call call(client);
    call.each_page<TemplatesListResult, e2b_templates_list_result>(e2b_templates_list_next_page,
        detail::handle_of<e2b_client>(client), call.pointer<e2b_templates_list_request>(request),
        on_page);
}

template <class = void>
TemplatesListBuildsResult templates_list_builds(const Client &client,
                                                const TemplatesListBuildsRequest &request = {}) {
    detail::Call call(client);
    return call.fetch<TemplatesListBuildsResult, e2b_templates_list_builds_result *>(
        e2b_templates_list_builds, detail::handle_of<e2b_client>(client),
        call.pointer<e2b_templates_list_builds_request>(request));
}

template <class = void>
Future<TemplatesListBuildsResult> templates_list_builds_async(const Client &client,
    const TemplatesListBuildsRequest &request = {}) {
    detail::Call call(client);
    return call.start<TemplatesListBuildsResult, e2b_templates_list_builds_result *>(
        e2b_templates_list_builds_async, detail::handle_of<e2b_client>(client),
        call.pointer<e2b_templates_list_builds_request>(request));
}

template <class = void>
void templates_list_builds_each_page(const Client &client,
                                     const TemplatesListBuildsRequest &request,
                                     const Callback<e2b_flow(TemplatesListBuildsResult)> &on_page) {
    detail::Call call(client);
    call.each_page<TemplatesListBuildsResult, e2b_templates_list_builds_result>(
        e2b_templates_list_builds_next_page, detail::handle_of<e2b_client>(client),
        call.pointer<e2b_templates_list_builds_request>(request), on_page);
}

template <class = void>
TemplatesListDefaultResult templates_list_default(const Client &client,
    const TemplatesListDefaultRequest &request = {}) {
    detail::Call call(client);
    return call.fetch<TemplatesListDefaultResult, e2b_templates_list_default_result *>(
        e2b_templates_list_default, detail::handle_of<e2b_client>(client),
        call.pointer<e2b_templates_list_default_request>(request));
}

template <class = void>
Future<TemplatesListDefaultResult> templates_list_default_async(const Client &client,
    const TemplatesListDefaultRequest &request = {}) {
    detail::Call call(client);
    return call.start<TemplatesListDefaultResult, e2b_templates_list_default_result *>(
        e2b_templates_list_default_async, detail::handle_of<e2b_client>(client),
        call.pointer<e2b_templates_list_default_request>(request));
}

template <class = void>
E2B_DEPRECATED TemplatesListV1Result templates_list_v1(const Client &client,
    const TemplatesListV1Request &request = {}) {
    detail::Call call(client);
    return call.fetch<TemplatesListV1Result, e2b_templates_list_v1_result *>(e2b_templates_list_v1,
        detail::handle_of<e2b_client>(client),
        call.pointer<e2b_templates_list_v1_request>(request));
}

template <class = void>
E2B_DEPRECATED Future<TemplatesListV1Result> templates_list_v1_async(const Client &client,
    const TemplatesListV1Request &request = {}) {
    detail::Call call(client);
    return call.start<TemplatesListV1Result, e2b_templates_list_v1_result *>(
        e2b_templates_list_v1_async, detail::handle_of<e2b_client>(client),
        call.pointer<e2b_templates_list_v1_request>(request));
}

template <class = void>
TemplatesSearchResult templates_search(const Client &client,
                                       const TemplatesSearchRequest &request = {}) {
    detail::Call call(client);
    return call.fetch<TemplatesSearchResult, e2b_templates_search_result *>(e2b_templates_search,
        detail::handle_of<e2b_client>(client), call.pointer<e2b_templates_search_request>(request));
}

template <class = void>
Future<TemplatesSearchResult> templates_search_async(const Client &client,
    const TemplatesSearchRequest &request = {}) {
    detail::Call call(client);
    return call.start<TemplatesSearchResult, e2b_templates_search_result *>(
        e2b_templates_search_async, detail::handle_of<e2b_client>(client),
        call.pointer<e2b_templates_search_request>(request));
}

template <class = void>
void templates_search_each_page(const Client &client, const TemplatesSearchRequest &request,
                                const Callback<e2b_flow(TemplatesSearchResult)> &on_page) {
    detail::Call call(client);
    call.each_page<TemplatesSearchResult, e2b_templates_search_result>(
        e2b_templates_search_next_page, detail::handle_of<e2b_client>(client),
        call.pointer<e2b_templates_search_request>(request), on_page);
}

template <class = void>
TemplatesStartBuildResult templates_start_build(const Client &client,
                                                const TemplatesStartBuildRequest &request = {}) {
    detail::Call call(client);
    return call.fetch<TemplatesStartBuildResult, e2b_templates_start_build_result *>(
        e2b_templates_start_build, detail::handle_of<e2b_client>(client),
        call.pointer<e2b_templates_start_build_request>(request));
}

template <class = void>
Future<TemplatesStartBuildResult> templates_start_build_async(const Client &client,
    const TemplatesStartBuildRequest &request = {}) {
    detail::Call call(client);
    return call.start<TemplatesStartBuildResult, e2b_templates_start_build_result *>(
        e2b_templates_start_build_async, detail::handle_of<e2b_client>(client),
        call.pointer<e2b_templates_start_build_request>(request));
}

template <class = void>
TemplatesUpdateResult templates_update(const Client &client,
                                       const TemplatesUpdateRequest &request = {}) {
    detail::Call call(client);
    return call.fetch<TemplatesUpdateResult, e2b_templates_update_result *>(e2b_templates_update,
        detail::handle_of<e2b_client>(client), call.pointer<e2b_templates_update_request>(request));
}

template <class = void>
Future<TemplatesUpdateResult> templates_update_async(const Client &client,
    const TemplatesUpdateRequest &request = {}) {
    detail::Call call(client);
    return call.start<TemplatesUpdateResult, e2b_templates_update_result *>(
        e2b_templates_update_async, detail::handle_of<e2b_client>(client),
        call.pointer<e2b_templates_update_request>(request));
}

template <class = void>
E2B_DEPRECATED TemplatesUpdateV1Result templates_update_v1(const Client &client,
    const TemplatesUpdateV1Request &request = {}) {
    detail::Call call(client);
    return call.fetch<TemplatesUpdateV1Result, e2b_templates_update_v1_result *>(
        e2b_templates_update_v1, detail::handle_of<e2b_client>(client),
        call.pointer<e2b_templates_update_v1_request>(request));
}

template <class = void>
E2B_DEPRECATED Future<TemplatesUpdateV1Result> templates_update_v1_async(const Client &client,
    const TemplatesUpdateV1Request &request = {}) {
    detail::Call call(client);
    return call.start<TemplatesUpdateV1Result, e2b_templates_update_v1_result *>(
        e2b_templates_update_v1_async, detail::handle_of<e2b_client>(client),
        call.pointer<e2b_templates_update_v1_request>(request));
}

template <class = void>
VolumeContentCreateDirResult volume_content_create_dir(const Client &client,
    const VolumeContentCreateDirRequest &request = {}) {
    detail::Call call(client);
    return call.fetch<VolumeContentCreateDirResult, e2b_volume_content_create_dir_result *>(
        e2b_volume_content_create_dir, detail::handle_of<e2b_client>(client),
        call.pointer<e2b_volume_content_create_dir_request>(request));
}

template <class = void>
Future<VolumeContentCreateDirResult> volume_content_create_dir_async(const Client &client,
    const VolumeContentCreateDirRequest &request = {}) {
    detail::Call call(client);
    return call.start<VolumeContentCreateDirResult, e2b_volume_content_create_dir_result *>(
        e2b_volume_content_create_dir_async, detail::handle_of<e2b_client>(client),
        call.pointer<e2b_volume_content_create_dir_request>(request));
}

template <class = void>
VolumeContentListDirResult volume_content_list_dir(const Client &client,
    const VolumeContentListDirRequest &request = {}) {
    detail::Call call(client);
    return call.fetch<VolumeContentListDirResult, e2b_volume_content_list_dir_result *>(
        e2b_volume_content_list_dir, detail::handle_of<e2b_client>(client),
        call.pointer<e2b_volume_content_list_dir_request>(request));
}

template <class = void>
Future<VolumeContentListDirResult> volume_content_list_dir_async(const Client &client,
    const VolumeContentListDirRequest &request = {}) {
    detail::Call call(client);
    return call.start<VolumeContentListDirResult, e2b_volume_content_list_dir_result *>(
        e2b_volume_content_list_dir_async, detail::handle_of<e2b_client>(client),
        call.pointer<e2b_volume_content_list_dir_request>(request));
}

template <class = void>
VolumeContentReadFileResult volume_content_read_file(const Client &client,
    const VolumeContentReadFileRequest &request = {}) {
    detail::Call call(client);
    return call.fetch<VolumeContentReadFileResult, e2b_volume_content_read_file_result *>(
        e2b_volume_content_read_file, detail::handle_of<e2b_client>(client),
        call.pointer<e2b_volume_content_read_file_request>(request));
}

template <class = void>
Future<VolumeContentReadFileResult> volume_content_read_file_async(const Client &client,
    const VolumeContentReadFileRequest &request = {}) {
    detail::Call call(client);
    return call.start<VolumeContentReadFileResult, e2b_volume_content_read_file_result *>(
        e2b_volume_content_read_file_async, detail::handle_of<e2b_client>(client),
        call.pointer<e2b_volume_content_read_file_request>(request));
}

template <class = void>
VolumeContentRemoveResult volume_content_remove(const Client &client,
                                                const VolumeContentRemoveRequest &request = {}) {
    detail::Call call(client);
    return call.fetch<VolumeContentRemoveResult, e2b_volume_content_remove_result *>(
        e2b_volume_content_remove, detail::handle_of<e2b_client>(client),
        call.pointer<e2b_volume_content_remove_request>(request));
}

template <class = void>
Future<VolumeContentRemoveResult> volume_content_remove_async(const Client &client,
    const VolumeContentRemoveRequest &request = {}) {
    detail::Call call(client);
    return call.start<VolumeContentRemoveResult, e2b_volume_content_remove_result *>(
        e2b_volume_content_remove_async, detail::handle_of<e2b_client>(client),
        call.pointer<e2b_volume_content_remove_request>(request));
}

template <class = void>
VolumeContentStatResult volume_content_stat(const Client &client,
                                            const VolumeContentStatRequest &request = {}) {
    detail::Call call(client);
    return call.fetch<VolumeContentStatResult, e2b_volume_content_stat_result *>(
        e2b_volume_content_stat, detail::handle_of<e2b_client>(client),
        call.pointer<e2b_volume_content_stat_request>(request));
}

template <class = void>
Future<VolumeContentStatResult> volume_content_stat_async(const Client &client,
    const VolumeContentStatRequest &request = {}) {
    detail::Call call(client);
    return call.start<VolumeContentStatResult, e2b_volume_content_stat_result *>(
        e2b_volume_content_stat_async, detail::handle_of<e2b_client>(client),
        call.pointer<e2b_volume_content_stat_request>(request));
}

template <class = void>
VolumeContentUpdateMetadataResult volume_content_update_metadata(const Client &client,
    const VolumeContentUpdateMetadataRequest &request = {}) {
    detail::Call call(client);
    return call.fetch<VolumeContentUpdateMetadataResult, e2b_volume_content_update_metadata_result *>(
        e2b_volume_content_update_metadata, detail::handle_of<e2b_client>(client),
        call.pointer<e2b_volume_content_update_metadata_request>(request));
}

template <class = void>
Future<VolumeContentUpdateMetadataResult> volume_content_update_metadata_async(const Client &client,
    const VolumeContentUpdateMetadataRequest &request = {}) {
    detail::Call call(client);
    return call.start<VolumeContentUpdateMetadataResult, e2b_volume_content_update_metadata_result *>(
        e2b_volume_content_update_metadata_async, detail::handle_of<e2b_client>(client),
        call.pointer<e2b_volume_content_update_metadata_request>(request));
}

template <class = void>
VolumeContentWriteFileResult volume_content_write_file(const Client &client,
    const VolumeContentWriteFileRequest &request = {}) {
    detail::Call call(client);
    return call.fetch<VolumeContentWriteFileResult, e2b_volume_content_write_file_result *>(
        e2b_volume_content_write_file, detail::handle_of<e2b_client>(client),
        call.pointer<e2b_volume_content_write_file_request>(request));
}

template <class = void>
Future<VolumeContentWriteFileResult> volume_content_write_file_async(const Client &client,
    const VolumeContentWriteFileRequest &request = {}) {
    detail::Call call(client);
    return call.start<VolumeContentWriteFileResult, e2b_volume_content_write_file_result *>(
        e2b_volume_content_write_file_async, detail::handle_of<e2b_client>(client),
        call.pointer<e2b_volume_content_write_file_request>(request));
}

template <class = void>
VolumesCreateResult volumes_create(const Client &client, const VolumesCreateRequest &request = {}) {
    detail::Call call(client);
    return call.fetch<VolumesCreateResult, e2b_volumes_create_result *>(e2b_volumes_create,
        detail::handle_of<e2b_client>(client), call.pointer<e2b_volumes_create_request>(request));
}

template <class = void>
Future<VolumesCreateResult> volumes_create_async(const Client &client,
                                                 const VolumesCreateRequest &request = {}) {
    detail::Call call(client);
    return call.start<VolumesCreateResult, e2b_volumes_create_result *>(e2b_volumes_create_async,
        detail::handle_of<e2b_client>(client), call.pointer<e2b_volumes_create_request>(request));
}

template <class = void>
VolumesDeleteResult volumes_delete(const Client &client, const VolumesDeleteRequest &request = {}) {
    detail::Call call(client);
    return call.fetch<VolumesDeleteResult, e2b_volumes_delete_result *>(e2b_volumes_delete,
        detail::handle_of<e2b_client>(client), call.pointer<e2b_volumes_delete_request>(request));
}

template <class = void>
Future<VolumesDeleteResult> volumes_delete_async(const Client &client,
                                                 const VolumesDeleteRequest &request = {}) {
    detail::Call call(client);
    return call.start<VolumesDeleteResult, e2b_volumes_delete_result *>(e2b_volumes_delete_async,
        detail::handle_of<e2b_client>(client), call.pointer<e2b_volumes_delete_request>(request));
}

template <class = void>
VolumesGetResult volumes_get(const Client &client, const VolumesGetRequest &request = {}) {
    detail::Call call(client);
    return call.fetch<VolumesGetResult, e2b_volumes_get_result *>(e2b_volumes_get,
        detail::handle_of<e2b_client>(client), call.pointer<e2b_volumes_get_request>(request));
}

template <class = void>
Future<VolumesGetResult> volumes_get_async(const Client &client,
                                           const VolumesGetRequest &request = {}) {
    detail::Call call(client);
    return call.start<VolumesGetResult, e2b_volumes_get_result *>(e2b_volumes_get_async,
        detail::handle_of<e2b_client>(client), call.pointer<e2b_volumes_get_request>(request));
}

template <class = void>
VolumesListResult volumes_list(const Client &client, const VolumesListRequest &request = {}) {
    detail::Call call(client);
    return call.fetch<VolumesListResult, e2b_volumes_list_result *>(e2b_volumes_list,
        detail::handle_of<e2b_client>(client), call.pointer<e2b_volumes_list_request>(request));
}

template <class = void>
Future<VolumesListResult> volumes_list_async(const Client &client,
                                             const VolumesListRequest &request = {}) {
    detail::Call call(client);
    return call.start<VolumesListResult, e2b_volumes_list_result *>(e2b_volumes_list_async,
        detail::handle_of<e2b_client>(client), call.pointer<e2b_volumes_list_request>(request));
}

template <class = void>
WebhooksCreateResult webhooks_create(const Client &client,
                                     const WebhooksCreateRequest &request = {}) {
    detail::Call call(client);
    return call.fetch<WebhooksCreateResult, e2b_webhooks_create_result *>(e2b_webhooks_create,
        detail::handle_of<e2b_client>(client), call.pointer<e2b_webhooks_create_request>(request));
}

template <class = void>
Future<WebhooksCreateResult> webhooks_create_async(const Client &client,
    const WebhooksCreateRequest &request = {}) {
    detail::Call call(client);
    return call.start<WebhooksCreateResult, e2b_webhooks_create_result *>(e2b_webhooks_create_async,
        detail::handle_of<e2b_client>(client), call.pointer<e2b_webhooks_create_request>(request));
}

template <class = void>
WebhooksDeleteResult webhooks_delete(const Client &client,
                                     const WebhooksDeleteRequest &request = {}) {
    detail::Call call(client);
    return call.fetch<WebhooksDeleteResult, e2b_webhooks_delete_result *>(e2b_webhooks_delete,
        detail::handle_of<e2b_client>(client), call.pointer<e2b_webhooks_delete_request>(request));
}

template <class = void>
Future<WebhooksDeleteResult> webhooks_delete_async(const Client &client,
    const WebhooksDeleteRequest &request = {}) {
    detail::Call call(client);
    return call.start<WebhooksDeleteResult, e2b_webhooks_delete_result *>(e2b_webhooks_delete_async,
        detail::handle_of<e2b_client>(client), call.pointer<e2b_webhooks_delete_request>(request));
}

template <class = void>
WebhooksGetResult webhooks_get(const Client &client, const WebhooksGetRequest &request = {}) {
    detail::Call call(client);
    return call.fetch<WebhooksGetResult, e2b_webhooks_get_result *>(e2b_webhooks_get,
        detail::handle_of<e2b_client>(client), call.pointer<e2b_webhooks_get_request>(request));
}

template <class = void>
Future<WebhooksGetResult> webhooks_get_async(const Client &client,
                                             const WebhooksGetRequest &request = {}) {
    detail::Call call(client);
    return call.start<WebhooksGetResult, e2b_webhooks_get_result *>(e2b_webhooks_get_async,
        detail::handle_of<e2b_client>(client), call.pointer<e2b_webhooks_get_request>(request));
}

template <class = void>
WebhooksGetStatsResult webhooks_get_stats(const Client &client,
                                          const WebhooksGetStatsRequest &request = {}) {
    detail::Call call(client);
    return call.fetch<WebhooksGetStatsResult, e2b_webhooks_get_stats_result *>(
        e2b_webhooks_get_stats, detail::handle_of<e2b_client>(client),
        call.pointer<e2b_webhooks_get_stats_request>(request));
}

template <class = void>
Future<WebhooksGetStatsResult> webhooks_get_stats_async(const Client &client,
    const WebhooksGetStatsRequest &request = {}) {
    detail::Call call(client);
    return call.start<WebhooksGetStatsResult, e2b_webhooks_get_stats_result *>(
        e2b_webhooks_get_stats_async, detail::handle_of<e2b_client>(client),
        call.pointer<e2b_webhooks_get_stats_request>(request));
}

template <class = void>
WebhooksListResult webhooks_list(const Client &client, const WebhooksListRequest &request = {}) {
    detail::Call call(client);
    return call.fetch<WebhooksListResult, e2b_webhooks_list_result *>(e2b_webhooks_list,
        detail::handle_of<e2b_client>(client), call.pointer<e2b_webhooks_list_request>(request));
}

template <class = void>
Future<WebhooksListResult> webhooks_list_async(const Client &client,
                                               const WebhooksListRequest &request = {}) {
    detail::Call call(client);
    return call.start<WebhooksListResult, e2b_webhooks_list_result *>(e2b_webhooks_list_async,
        detail::handle_of<e2b_client>(client), call.pointer<e2b_webhooks_list_request>(request));
}

template <class = void>
WebhooksListDeliveriesResult webhooks_list_deliveries(const Client &client,
    const WebhooksListDeliveriesRequest &request = {}) {
    detail::Call call(client);
    return call.fetch<WebhooksListDeliveriesResult, e2b_webhooks_list_deliveries_result *>(
        e2b_webhooks_list_deliveries, detail::handle_of<e2b_client>(client),
        call.pointer<e2b_webhooks_list_deliveries_request>(request));
}

template <class = void>
Future<WebhooksListDeliveriesResult> webhooks_list_deliveries_async(const Client &client,
    const WebhooksListDeliveriesRequest &request = {}) {
    detail::Call call(client);
    return call.start<WebhooksListDeliveriesResult, e2b_webhooks_list_deliveries_result *>(
        e2b_webhooks_list_deliveries_async, detail::handle_of<e2b_client>(client),
        call.pointer<e2b_webhooks_list_deliveries_request>(request));
}

template <class = void>
void webhooks_list_deliveries_each_page(const Client &client,
                                        const WebhooksListDeliveriesRequest &request,
                                        const Callback<e2b_flow(WebhooksListDeliveriesResult)> &on_page) {
    detail::Call call(client);
    call.each_page<WebhooksListDeliveriesResult, e2b_webhooks_list_deliveries_result>(
        e2b_webhooks_list_deliveries_next_page, detail::handle_of<e2b_client>(client),
        call.pointer<e2b_webhooks_list_deliveries_request>(request), on_page);
}

template <class = void>
WebhooksUpdateResult webhooks_update(const Client &client,
                                     const WebhooksUpdateRequest &request = {}) {
    detail::Call call(client);
    return call.fetch<WebhooksUpdateResult, e2b_webhooks_update_result *>(e2b_webhooks_update,
        detail::handle_of<e2b_client>(client), call.pointer<e2b_webhooks_update_request>(request));
}

template <class = void>
Future<WebhooksUpdateResult> webhooks_update_async(const Client &client,
    const WebhooksUpdateRequest &request = {}) {
    detail::Call call(client);
    return call.start<WebhooksUpdateResult, e2b_webhooks_update_result *>(e2b_webhooks_update_async,
        detail::handle_of<e2b_client>(client), call.pointer<e2b_webhooks_update_request>(request));
}

} // namespace e2b

#pragma GCC diagnostic pop

#endif
