/* Generated from spec/ by codegen/. Do not edit: run ./dev regen. */
/* A binding for every operation of E2B. */
#ifndef E2B_BINDINGS_H
#define E2B_BINDINGS_H

#include <e2b/operations/api.h>
#include <e2b/operations/builds.h>
#include <e2b/operations/envd.h>
#include <e2b/operations/events.h>
#include <e2b/operations/files.h>
#include <e2b/operations/filesystem.h>
#include <e2b/operations/interpreter.h>
#include <e2b/operations/process.h>
#include <e2b/operations/sandboxes.h>
#include <e2b/operations/secrets.h>
#include <e2b/operations/tags.h>
#include <e2b/operations/teams.h>
#include <e2b/operations/templates.h>
#include <e2b/operations/volume_content.h>
#include <e2b/operations/volumes.h>
#include <e2b/operations/webhooks.h>

#endif
