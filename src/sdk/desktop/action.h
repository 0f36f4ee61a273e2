/* Actions, as the arguments of guest/desktop/act.sh. */
#ifndef E2B_SDK_DESKTOP_ACTION_H
#define E2B_SDK_DESKTOP_ACTION_H

#include "sdk/desktop/run.h"

/* Checks them too. */
e2b_status e2b__desktop_add_actions(e2b__desktop_run *run, e2b_desktop_action_list actions);

#endif
