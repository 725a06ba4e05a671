#include "application.h"

#include <glib/gi18n.h>
#include <locale.h>
#include <signal.h>

int main(int argc, char **argv)
{
    (void) setlocale(LC_ALL, "");
    bindtextdomain(GETTEXT_PACKAGE, GW_LOCALEDIR);
    bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
    textdomain(GETTEXT_PACKAGE);
    /* A limit on file size then fails the write, as a full disk does. */
    (void) signal(SIGXFSZ, SIG_IGN);

    g_autoptr(AdwApplication) application = gw_application_new();
    return g_application_run(G_APPLICATION(application), argc, argv);
}
