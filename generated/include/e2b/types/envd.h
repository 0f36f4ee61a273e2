/* Generated from spec/ by codegen/. Do not edit: run ./dev regen. */
#ifndef E2B_TYPES_ENVD_H
#define E2B_TYPES_ENVD_H

#include <e2b/types/common.h>

E2B_BEGIN_DECLS

typedef int32_t e2b_envd_entry_info_type;
enum {
    E2B_ENVD_ENTRY_INFO_TYPE_UNSPECIFIED = 0,
    E2B_ENVD_ENTRY_INFO_TYPE_FILE = 1
};

typedef struct e2b_envd_compose_request_params e2b_envd_compose_request_params;
typedef struct e2b_envd_entry_info e2b_envd_entry_info;
typedef struct e2b_envd_entry_info_list e2b_envd_entry_info_list;
typedef struct e2b_envd_oom_kill e2b_envd_oom_kill;
typedef struct e2b_envd_oom_kill_list e2b_envd_oom_kill_list;
typedef struct e2b_envd_resource_usage e2b_envd_resource_usage;

/* Files to join, and where the result goes. */
struct e2b_envd_compose_request_params {
    /* Required. The parts, first to last. They are deleted once joined. */
    e2b_string_list source_paths;
    /* Required. Path that the joined file gets. */
    const char *destination;
    /* Account whose home relative paths start at, and who owns the result. Leave it out for the
     * template's user. */
    const char *username;
};

/* A file that was written. */
struct e2b_envd_entry_info {
    /* Absolute path. */
    const char *path;
    /* Last part of the path. */
    const char *name;
    e2b_envd_entry_info_type type;
    const char *type_text;
    /* Labels stored with the file. */
    e2b_string_map metadata;
    bool has_path;
    bool has_name;
    bool has_type;
    bool has_metadata;
};

struct e2b_envd_entry_info_list {
    const e2b_envd_entry_info *items;
    size_t count;
};

/* A process that the kernel killed for lack of memory. */
struct e2b_envd_oom_kill {
    /* Sequence number of the kill. */
    int64_t seq;
    /* Name of the victim. */
    const char *process;
    bool has_seq;
    bool has_process;
};

struct e2b_envd_oom_kill_list {
    const e2b_envd_oom_kill *items;
    size_t count;
};

/* A sample of the sandbox's resource use. Older versions of envd send fewer fields. */
struct e2b_envd_resource_usage {
    /* The sandbox's clock in Unix seconds. */
    int64_t ts;
    /* CPUs in use by the sandbox. */
    int64_t cpu_count;
    /* CPU load from 0 to 100. */
    double cpu_used_pct;
    /* Most CPUs that the sandbox could have. */
    int64_t cpu_possible;
    /* CPU count that envd is asked to reach. */
    int64_t cpu_target;
    /* Tries made to reach that count. */
    int64_t cpu_target_attempts;
    /* Milliseconds for which a change of CPUs has been pending. */
    int64_t cpu_write_pending_ms;
    /* Bytes of memory in all. */
    int64_t mem_total;
    /* Bytes of memory in use. */
    int64_t mem_used;
    /* Bytes of memory that cache files. */
    int64_t mem_cache;
    /* mem_total in MiB; older versions only. */
    int64_t mem_total_mib;
    /* mem_used in MiB; older versions only. */
    int64_t mem_used_mib;
    /* Memory limit in bytes. */
    int64_t mem_limit;
    /* Bytes of movable memory. */
    int64_t mem_movable;
    /* Bytes of kernel memory. */
    int64_t mem_kernel;
    /* How added memory is brought online. */
    const char *mem_online_policy;
    /* Bytes of disk in use. */
    int64_t disk_used;
    /* Bytes of disk in all. */
    int64_t disk_total;
    /* The latest 32 kills for lack of memory at most, oldest first. Absent when not known. */
    e2b_envd_oom_kill_list oom_kills;
    bool has_ts;
    bool has_cpu_count;
    bool has_cpu_used_pct;
    bool has_cpu_possible;
    bool has_cpu_target;
    bool has_cpu_target_attempts;
    bool has_cpu_write_pending_ms;
    bool has_mem_total;
    bool has_mem_used;
    bool has_mem_cache;
    bool has_mem_total_mib;
    bool has_mem_used_mib;
    bool has_mem_limit;
    bool has_mem_movable;
    bool has_mem_kernel;
    bool has_mem_online_policy;
    bool has_disk_used;
    bool has_disk_total;
    bool has_oom_kills;
};

/* Each struct to and from E2B's JSON. Release `*value` and `*json` with e2b_free. */
E2B_API e2b_status e2b_envd_compose_request_params_from_json(const char *json, size_t size,
    e2b_envd_compose_request_params **value, e2b_error *error);
E2B_API e2b_status e2b_envd_compose_request_params_to_json(
    const e2b_envd_compose_request_params *value, char **json, e2b_error *error);
E2B_API e2b_status e2b_envd_entry_info_from_json(const char *json, size_t size,
                                                 e2b_envd_entry_info **value, e2b_error *error);
E2B_API e2b_status e2b_envd_entry_info_to_json(const e2b_envd_entry_info *value, char **json,
                                               e2b_error *error);
E2B_API e2b_status e2b_envd_oom_kill_from_json(const char *json, size_t size,
                                               e2b_envd_oom_kill **value, e2b_error *error);
E2B_API e2b_status e2b_envd_oom_kill_to_json(const e2b_envd_oom_kill *value, char **json,
                                             e2b_error *error);
E2B_API e2b_status e2b_envd_resource_usage_from_json(const char *json, size_t size,
    e2b_envd_resource_usage **value, e2b_error *error);
E2B_API e2b_status e2b_envd_resource_usage_to_json(const e2b_envd_resource_usage *value,
    char **json, e2b_error *error);

E2B_END_DECLS

#endif
