#include "application.h"
#include "process.h"

int main(int argc, char **argv)
{
    gw_set_up_process();
    g_autoptr(AdwApplication) application = gw_application_new();
    return g_application_run(G_APPLICATION(application), argc, argv);
}
