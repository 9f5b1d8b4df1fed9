#include "cli/pf-cli.h"

PfExit
pf_command_export (GStrv args)
{
  return pf_cli_fail_usage ("This command is not built yet.");
}
