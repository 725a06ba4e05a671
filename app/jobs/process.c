#include "process.h"

#include <glib/gi18n.h>
#include <locale.h>
#include <signal.h>

void gw_set_up_process()
{
    (void) setlocale(LC_ALL, "");
    /* In a build tree, each program lies two folders below the root. */
    g_autofree char *program = g_file_read_link("/proc/self/exe", nullptr);
    g_autofree char *built = g_canonicalize_filename("../../../po", program);
    bindtextdomain(GETTEXT_PACKAGE, g_file_test(built, G_FILE_TEST_IS_DIR) ? built : GW_LOCALEDIR);
    bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
    textdomain(GETTEXT_PACKAGE);
    /* A limit on file size then fails the write, as a full disk does. */
    (void) signal(SIGXFSZ, SIG_IGN);
}
