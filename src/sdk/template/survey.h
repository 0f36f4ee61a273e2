/* What comes before a build sends anything: listing and hashing its files, and a last check. */
#ifndef E2B_SDK_TEMPLATE_SURVEY_H
#define E2B_SDK_TEMPLATE_SURVEY_H

#include "sdk/template/recipe.h"

/* Something to wait for, which borrows the recipe and completes it. */
e2b_status e2b__recipe_survey(e2b__task *parent, e2b__recipe *recipe);

#endif
