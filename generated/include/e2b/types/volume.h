/* Generated from spec/ by codegen/. Do not edit: run ./dev regen. */
#ifndef E2B_TYPES_VOLUME_H
#define E2B_TYPES_VOLUME_H

#include <e2b/types/common.h>

E2B_BEGIN_DECLS

typedef int32_t e2b_volume_entry_stat_type;
enum {
    E2B_VOLUME_ENTRY_STAT_TYPE_UNSPECIFIED = 0,
    E2B_VOLUME_ENTRY_STAT_TYPE_UNKNOWN = 1,
    E2B_VOLUME_ENTRY_STAT_TYPE_FILE = 2,
    E2B_VOLUME_ENTRY_STAT_TYPE_DIRECTORY = 3,
    E2B_VOLUME_ENTRY_STAT_TYPE_SYMLINK = 4
};

typedef struct e2b_volume_content_update_metadata_body_params e2b_volume_content_update_metadata_body_params;
typedef struct e2b_volume_entry_stat e2b_volume_entry_stat;
typedef struct e2b_volume_entry_stat_list e2b_volume_entry_stat_list;

struct e2b_volume_content_update_metadata_body_params {
    char unused_;
    /* Numeric id of the new owner. */
    e2b_optional_uint32 uid;
    /* Numeric id of the new group. */
    e2b_optional_uint32 gid;
    /* New permission bits, in decimal: 420 is octal 644 and 493 is 755. */
    e2b_optional_uint32 mode;
};

/* A file, directory or link in a volume. */
struct e2b_volume_entry_stat {
    /* Last part of the path. */
    const char *name;
    e2b_volume_entry_stat_type type;
    const char *type_text;
    /* Path from the volume's root. */
    const char *path;
    /* Size in bytes. */
    int64_t size;
    /* Permission bits; 420 is octal 644. */
    uint32_t mode;
    /* Numeric id of the owner. */
    uint32_t uid;
    /* Numeric id of the group. */
    uint32_t gid;
    /* When it was last read. */
    e2b_time atime;
    /* When its contents last changed. */
    e2b_time mtime;
    /* When its attributes last changed. */
    e2b_time ctime;
    /* Where a link points. */
    const char *target;
    bool has_name;
    bool has_type;
    bool has_path;
    bool has_size;
    bool has_mode;
    bool has_uid;
    bool has_gid;
    bool has_atime;
    bool has_mtime;
    bool has_ctime;
    bool has_target;
};

struct e2b_volume_entry_stat_list {
    const e2b_volume_entry_stat *items;
    size_t count;
};

/* Each struct to and from E2B's JSON. Release `*value` and `*json` with e2b_free. */
E2B_API e2b_status e2b_volume_content_update_metadata_body_params_from_json(const char *json,
    size_t size, e2b_volume_content_update_metadata_body_params **value, e2b_error *error);
E2B_API e2b_status e2b_volume_content_update_metadata_body_params_to_json(
    const e2b_volume_content_update_metadata_body_params *value, char **json, e2b_error *error);
E2B_API e2b_status e2b_volume_entry_stat_from_json(const char *json, size_t size,
    e2b_volume_entry_stat **value, e2b_error *error);
E2B_API e2b_status e2b_volume_entry_stat_to_json(const e2b_volume_entry_stat *value, char **json,
                                                 e2b_error *error);

E2B_END_DECLS

#endif
