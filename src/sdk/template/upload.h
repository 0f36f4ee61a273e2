/* Sending a copy step's files to the store that E2B names. Such stores take no chunked body, so the
 * archive is first written to a file with no name, from which it can also be sent again. */
#ifndef E2B_SDK_TEMPLATE_UPLOAD_H
#define E2B_SDK_TEMPLATE_UPLOAD_H

#include "sdk/task/task.h"
#include "sdk/template/files.h"

/* Something to wait for, which borrows the files and sends them unless E2B has them already. */
e2b_status e2b__template_files_send(e2b__task *parent, const e2b__template_files *files,
                                    const char *template_id, bool even_if_present);

#endif
