/* Generated from spec/ by codegen/. Do not edit: run ./dev regen. */
#ifndef E2B_TYPES_FILESYSTEM_H
#define E2B_TYPES_FILESYSTEM_H

#include <e2b/types/common.h>

E2B_BEGIN_DECLS

/* What happened to a watched entry. */
typedef int32_t e2b_filesystem_event_type;
enum {
    /* Not known. */
    E2B_FILESYSTEM_EVENT_TYPE_UNSPECIFIED = 0,
    /* It appeared, perhaps as the new name in a rename. */
    E2B_FILESYSTEM_EVENT_TYPE_CREATE = 1,
    /* Its contents changed. */
    E2B_FILESYSTEM_EVENT_TYPE_WRITE = 2,
    /* It was deleted. */
    E2B_FILESYSTEM_EVENT_TYPE_REMOVE = 3,
    /* It was renamed; the event carries the old name. */
    E2B_FILESYSTEM_EVENT_TYPE_RENAME = 4,
    /* Its permissions or other attributes changed. */
    E2B_FILESYSTEM_EVENT_TYPE_CHMOD = 5
};

/* What a path leads to. */
typedef int32_t e2b_filesystem_file_type;
enum {
    /* Anything else, such as a pipe or a dangling link. */
    E2B_FILESYSTEM_FILE_TYPE_UNSPECIFIED = 0,
    /* A regular file. */
    E2B_FILESYSTEM_FILE_TYPE_FILE = 1,
    /* A directory. */
    E2B_FILESYSTEM_FILE_TYPE_DIRECTORY = 2,
    /* A symbolic link. Recent versions of envd report the target's type instead. */
    E2B_FILESYSTEM_FILE_TYPE_SYMLINK = 3
};

typedef struct e2b_filesystem_create_watcher_request_params e2b_filesystem_create_watcher_request_params;
typedef struct e2b_filesystem_create_watcher_response e2b_filesystem_create_watcher_response;
typedef struct e2b_filesystem_entry_info e2b_filesystem_entry_info;
typedef struct e2b_filesystem_entry_info_list e2b_filesystem_entry_info_list;
typedef struct e2b_filesystem_event e2b_filesystem_event;
typedef struct e2b_filesystem_event_list e2b_filesystem_event_list;
typedef struct e2b_filesystem_get_watcher_events_request_params e2b_filesystem_get_watcher_events_request_params;
typedef struct e2b_filesystem_get_watcher_events_response e2b_filesystem_get_watcher_events_response;
typedef struct e2b_filesystem_list_dir_request_params e2b_filesystem_list_dir_request_params;
typedef struct e2b_filesystem_list_dir_response e2b_filesystem_list_dir_response;
typedef struct e2b_filesystem_make_dir_request_params e2b_filesystem_make_dir_request_params;
typedef struct e2b_filesystem_make_dir_response e2b_filesystem_make_dir_response;
typedef struct e2b_filesystem_move_request_params e2b_filesystem_move_request_params;
typedef struct e2b_filesystem_move_response e2b_filesystem_move_response;
typedef struct e2b_filesystem_remove_request_params e2b_filesystem_remove_request_params;
typedef struct e2b_filesystem_remove_response e2b_filesystem_remove_response;
typedef struct e2b_filesystem_remove_watcher_request_params e2b_filesystem_remove_watcher_request_params;
typedef struct e2b_filesystem_remove_watcher_response e2b_filesystem_remove_watcher_response;
typedef struct e2b_filesystem_stat_request_params e2b_filesystem_stat_request_params;
typedef struct e2b_filesystem_stat_response e2b_filesystem_stat_response;
typedef struct e2b_filesystem_watch_dir_request_params e2b_filesystem_watch_dir_request_params;
typedef struct e2b_filesystem_watch_dir_response e2b_filesystem_watch_dir_response;
typedef struct e2b_filesystem_watch_dir_response_keep_alive e2b_filesystem_watch_dir_response_keep_alive;
typedef struct e2b_filesystem_watch_dir_response_start_event e2b_filesystem_watch_dir_response_start_event;

/* Starts collecting a directory's changes, to be fetched later. */
struct e2b_filesystem_create_watcher_request_params {
    /* Existing directory to watch, not a file. A relative path starts at the user's home. */
    const char *path;
    /* Watch its subdirectories too. */
    bool recursive;
    /* Attach the entry's details to create, write and chmod events. Needs envd 0.6.3. */
    bool include_entry;
    /* Accept a directory on a network mount, where changes may go unreported. Needs envd 0.6.4. */
    bool allow_network_mounts;
};

/* Confirms a new watcher. */
struct e2b_filesystem_create_watcher_response {
    /* Id for fetching its events and for removing it. */
    const char *watcher_id;
    bool has_watcher_id;
};

/* A file, directory or link. */
struct e2b_filesystem_entry_info {
    /* Last part of the path. */
    const char *name;
    /* Its kind; for a link, the kind of the target. */
    e2b_filesystem_file_type type;
    const char *type_text;
    /* Absolute path. */
    const char *path;
    /* Size in bytes; for a link, of the link itself. */
    int64_t size;
    /* The nine permission bits as a number: 420 is octal 644. */
    uint32_t mode;
    /* Kind and permissions as text, such as -rw-r--r--. */
    const char *permissions;
    /* Name of the owning user. */
    const char *owner;
    /* Name of the owning group. */
    const char *group;
    /* When the contents last changed. */
    e2b_time modified_time;
    /* For a link, the absolute path it resolves to. A dangling link names itself. */
    const char *symlink_target;
    /* Labels stored with the file when it was uploaded. */
    e2b_string_map metadata;
    /* Whether it is a symbolic link. Older versions of envd set only symlink_target. */
    bool is_symlink;
    bool has_name;
    bool has_type;
    bool has_path;
    bool has_size;
    bool has_mode;
    bool has_permissions;
    bool has_owner;
    bool has_group;
    bool has_modified_time;
    bool has_symlink_target;
    bool has_metadata;
    bool has_is_symlink;
};

struct e2b_filesystem_entry_info_list {
    const e2b_filesystem_entry_info *items;
    size_t count;
};

/* A change in a watched directory. */
struct e2b_filesystem_event {
    /* Path relative to the watched directory, which is itself ".". */
    const char *name;
    /* The kind of change. */
    e2b_filesystem_event_type type;
    const char *type_text;
    /* Details of the entry, if asked for. Removals and renames have none. */
    e2b_filesystem_entry_info entry;
    bool has_name;
    bool has_type;
    bool has_entry;
};

struct e2b_filesystem_event_list {
    const e2b_filesystem_event *items;
    size_t count;
};

/* Takes the changes that a watcher has collected. */
struct e2b_filesystem_get_watcher_events_request_params {
    /* Required. Id returned when the watcher was created. */
    const char *watcher_id;
};

/* The changes that a watcher had collected. */
struct e2b_filesystem_get_watcher_events_response {
    /* Everything since the previous fetch, oldest first. */
    e2b_filesystem_event_list events;
    bool has_events;
};

/* Asks what a directory holds. */
struct e2b_filesystem_list_dir_request_params {
    /* Directory to list. An empty, relative or ~/ path starts at the user's home. */
    const char *path;
    /* Levels to descend. Both 0 and 1 give the direct children only. */
    uint32_t depth;
};

/* What a directory holds. */
struct e2b_filesystem_list_dir_response {
    /* One flat list, depth first and sorted by name, hidden files included. */
    e2b_filesystem_entry_info_list entries;
    bool has_entries;
};

/* Creates a directory. */
struct e2b_filesystem_make_dir_request_params {
    /* Required. Directory to create, with any missing parents. A relative path starts at the
     * user's home. */
    const char *path;
};

/* Confirms a new directory. */
struct e2b_filesystem_make_dir_response {
    /* The directory. */
    e2b_filesystem_entry_info entry;
    bool has_entry;
};

/* Moves or renames an entry. */
struct e2b_filesystem_move_request_params {
    /* Required. File or directory to move. A relative path starts at the user's home. */
    const char *source;
    /* Required. Its whole new path, name included. A file already there is replaced. */
    const char *destination;
};

/* Confirms a move. */
struct e2b_filesystem_move_response {
    /* The entry at its new path. */
    e2b_filesystem_entry_info entry;
    bool has_entry;
};

/* Deletes an entry. */
struct e2b_filesystem_remove_request_params {
    /* Required. File, or directory with all it holds, to delete. A relative path starts at the
     * user's home, and an empty one is the home directory itself. */
    const char *path;
};

/* Confirms that the path is gone. */
struct e2b_filesystem_remove_response {
    char unused_;
};

/* Stops a watcher. */
struct e2b_filesystem_remove_watcher_request_params {
    /* Required. Id returned when the watcher was created. */
    const char *watcher_id;
};

/* Confirms that a watcher is gone. */
struct e2b_filesystem_remove_watcher_response {
    char unused_;
};

/* Asks about one path. */
struct e2b_filesystem_stat_request_params {
    /* Path to describe. A relative or ~/ path starts at the user's home. */
    const char *path;
};

/* Details of one path. */
struct e2b_filesystem_stat_response {
    /* What is there. */
    e2b_filesystem_entry_info entry;
    bool has_entry;
};

/* Opens a stream of a directory's changes. */
struct e2b_filesystem_watch_dir_request_params {
    /* Existing directory to watch, not a file. A relative path starts at the user's home. */
    const char *path;
    /* Watch its subdirectories too. */
    bool recursive;
    /* Attach the entry's details to create, write and chmod events. Needs envd 0.6.3. */
    bool include_entry;
    /* Accept a directory on a network mount, where changes may go unreported. Needs envd 0.6.4. */
    bool allow_network_mounts;
};

/* Opens the stream. */
struct e2b_filesystem_watch_dir_response_start_event {
    char unused_;
};

/* Keeps a silent stream open. */
struct e2b_filesystem_watch_dir_response_keep_alive {
    char unused_;
};

/* One message in the stream of a watched directory. */
struct e2b_filesystem_watch_dir_response {
    /* The watch is in place. */
    e2b_filesystem_watch_dir_response_start_event start;
    /* Something changed. */
    e2b_filesystem_event filesystem;
    /* Nothing happened for a while. */
    e2b_filesystem_watch_dir_response_keep_alive keepalive;
    bool has_start;
    bool has_filesystem;
    bool has_keepalive;
};

/* Each struct to and from E2B's JSON. Release `*value` and `*json` with e2b_free. */
E2B_API e2b_status e2b_filesystem_create_watcher_request_params_from_json(const char *json,
    size_t size, e2b_filesystem_create_watcher_request_params **value, e2b_error *error);
E2B_API e2b_status e2b_filesystem_create_watcher_request_params_to_json(
    const e2b_filesystem_create_watcher_request_params *value, char **json, e2b_error *error);
E2B_API e2b_status e2b_filesystem_create_watcher_response_from_json(const char *json, size_t size,
    e2b_filesystem_create_watcher_response **value, e2b_error *error);
E2B_API e2b_status e2b_filesystem_create_watcher_response_to_json(
    const e2b_filesystem_create_watcher_response *value, char **json, e2b_error *error);
E2B_API e2b_status e2b_filesystem_entry_info_from_json(const char *json, size_t size,
    e2b_filesystem_entry_info **value, e2b_error *error);
E2B_API e2b_status e2b_filesystem_entry_info_to_json(const e2b_filesystem_entry_info *value,
    char **json, e2b_error *error);
E2B_API e2b_status e2b_filesystem_event_from_json(const char *json, size_t size,
    e2b_filesystem_event **value, e2b_error *error);
E2B_API e2b_status e2b_filesystem_event_to_json(const e2b_filesystem_event *value, char **json,
                                                e2b_error *error);
E2B_API e2b_status e2b_filesystem_get_watcher_events_request_params_from_json(const char *json,
    size_t size, e2b_filesystem_get_watcher_events_request_params **value, e2b_error *error);
E2B_API e2b_status e2b_filesystem_get_watcher_events_request_params_to_json(
    const e2b_filesystem_get_watcher_events_request_params *value, char **json, e2b_error *error);
E2B_API e2b_status e2b_filesystem_get_watcher_events_response_from_json(const char *json,
    size_t size, e2b_filesystem_get_watcher_events_response **value, e2b_error *error);
E2B_API e2b_status e2b_filesystem_get_watcher_events_response_to_json(
    const e2b_filesystem_get_watcher_events_response *value, char **json, e2b_error *error);
E2B_API e2b_status e2b_filesystem_list_dir_request_params_from_json(const char *json, size_t size,
    e2b_filesystem_list_dir_request_params **value, e2b_error *error);
E2B_API e2b_status e2b_filesystem_list_dir_request_params_to_json(
    const e2b_filesystem_list_dir_request_params *value, char **json, e2b_error *error);
E2B_API e2b_status e2b_filesystem_list_dir_response_from_json(const char *json, size_t size,
    e2b_filesystem_list_dir_response **value, e2b_error *error);
E2B_API e2b_status e2b_filesystem_list_dir_response_to_json(
    const e2b_filesystem_list_dir_response *value, char **json, e2b_error *error);
E2B_API e2b_status e2b_filesystem_make_dir_request_params_from_json(const char *json, size_t size,
    e2b_filesystem_make_dir_request_params **value, e2b_error *error);
E2B_API e2b_status e2b_filesystem_make_dir_request_params_to_json(
    const e2b_filesystem_make_dir_request_params *value, char **json, e2b_error *error);
E2B_API e2b_status e2b_filesystem_make_dir_response_from_json(const char *json, size_t size,
    e2b_filesystem_make_dir_response **value, e2b_error *error);
E2B_API e2b_status e2b_filesystem_make_dir_response_to_json(
    const e2b_filesystem_make_dir_response *value, char **json, e2b_error *error);
E2B_API e2b_status e2b_filesystem_move_request_params_from_json(const char *json, size_t size,
    e2b_filesystem_move_request_params **value, e2b_error *error);
E2B_API e2b_status e2b_filesystem_move_request_params_to_json(
    const e2b_filesystem_move_request_params *value, char **json, e2b_error *error);
E2B_API e2b_status e2b_filesystem_move_response_from_json(const char *json, size_t size,
    e2b_filesystem_move_response **value, e2b_error *error);
E2B_API e2b_status e2b_filesystem_move_response_to_json(const e2b_filesystem_move_response *value,
    char **json, e2b_error *error);
E2B_API e2b_status e2b_filesystem_remove_request_params_from_json(const char *json, size_t size,
    e2b_filesystem_remove_request_params **value, e2b_error *error);
E2B_API e2b_status e2b_filesystem_remove_request_params_to_json(
    const e2b_filesystem_remove_request_params *value, char **json, e2b_error *error);
E2B_API e2b_status e2b_filesystem_remove_response_from_json(const char *json, size_t size,
    e2b_filesystem_remove_response **value, e2b_error *error);
E2B_API e2b_status e2b_filesystem_remove_response_to_json(
    const e2b_filesystem_remove_response *value, char **json, e2b_error *error);
E2B_API e2b_status e2b_filesystem_remove_watcher_request_params_from_json(const char *json,
    size_t size, e2b_filesystem_remove_watcher_request_params **value, e2b_error *error);
E2B_API e2b_status e2b_filesystem_remove_watcher_request_params_to_json(
    const e2b_filesystem_remove_watcher_request_params *value, char **json, e2b_error *error);
E2B_API e2b_status e2b_filesystem_remove_watcher_response_from_json(const char *json, size_t size,
    e2b_filesystem_remove_watcher_response **value, e2b_error *error);
E2B_API e2b_status e2b_filesystem_remove_watcher_response_to_json(
    const e2b_filesystem_remove_watcher_response *value, char **json, e2b_error *error);
E2B_API e2b_status e2b_filesystem_stat_request_params_from_json(const char *json, size_t size,
    e2b_filesystem_stat_request_params **value, e2b_error *error);
E2B_API e2b_status e2b_filesystem_stat_request_params_to_json(
    const e2b_filesystem_stat_request_params *value, char **json, e2b_error *error);
E2B_API e2b_status e2b_filesystem_stat_response_from_json(const char *json, size_t size,
    e2b_filesystem_stat_response **value, e2b_error *error);
E2B_API e2b_status e2b_filesystem_stat_response_to_json(const e2b_filesystem_stat_response *value,
    char **json, e2b_error *error);
E2B_API e2b_status e2b_filesystem_watch_dir_request_params_from_json(const char *json, size_t size,
    e2b_filesystem_watch_dir_request_params **value, e2b_error *error);
E2B_API e2b_status e2b_filesystem_watch_dir_request_params_to_json(
    const e2b_filesystem_watch_dir_request_params *value, char **json, e2b_error *error);
E2B_API e2b_status e2b_filesystem_watch_dir_response_from_json(const char *json, size_t size,
    e2b_filesystem_watch_dir_response **value, e2b_error *error);
E2B_API e2b_status e2b_filesystem_watch_dir_response_to_json(
    const e2b_filesystem_watch_dir_response *value, char **json, e2b_error *error);
E2B_API e2b_status e2b_filesystem_watch_dir_response_keep_alive_from_json(const char *json,
    size_t size, e2b_filesystem_watch_dir_response_keep_alive **value, e2b_error *error);
E2B_API e2b_status e2b_filesystem_watch_dir_response_keep_alive_to_json(
    const e2b_filesystem_watch_dir_response_keep_alive *value, char **json, e2b_error *error);
E2B_API e2b_status e2b_filesystem_watch_dir_response_start_event_from_json(const char *json,
    size_t size, e2b_filesystem_watch_dir_response_start_event **value, e2b_error *error);
E2B_API e2b_status e2b_filesystem_watch_dir_response_start_event_to_json(
    const e2b_filesystem_watch_dir_response_start_event *value, char **json, e2b_error *error);

E2B_END_DECLS

#endif
