/* libe2b: E2B's cloud sandboxes from C and C++. This header brings in all the others. */
#ifndef E2B_E2B_H
#define E2B_E2B_H

#include <e2b/bindings.h>
#include <e2b/call.h>
#include <e2b/chart.h>
#include <e2b/client.h>
#include <e2b/code.h>
#include <e2b/command.h>
#include <e2b/desktop.h>
#include <e2b/file.h>
#include <e2b/forward.h>
#include <e2b/job.h>
#include <e2b/label.h>
#include <e2b/mcp_gateway.h>
#include <e2b/sandbox.h>
#include <e2b/secret.h>
#include <e2b/template.h>
#include <e2b/text.h>
#include <e2b/tree.h>
#include <e2b/volume.h>
#include <e2b/workspace.h>

#endif
