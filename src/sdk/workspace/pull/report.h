/* Telling the caller what a pull did, or what it needs approval for. */
#ifndef E2B_SDK_WORKSPACE_PULL_REPORT_H
#define E2B_SDK_WORKSPACE_PULL_REPORT_H

#include "sdk/workspace/pull/incoming.h"

/* Tells each directory what it holds. One that is to go stays, and stays in the base, for as long
 * as it holds a conflict. */
void e2b__pull_sum_up(e2b__pull_plan *plan);
bool e2b__pull_is_settled(const e2b__pull_change *change);

/* Gives a result with `withheld`, unless all that needs approval is among `approved`, which is in
 * strcmp's order. */
e2b_status e2b__pull_withhold(e2b__task *task, const e2b__pull_plan *plan,
                              const e2b_workspace_pull_options *options);
e2b_status e2b__pull_report(e2b__task *task, const e2b__pull_plan *plan, bool is_source,
                            const e2b__incoming *fetched);

#endif
