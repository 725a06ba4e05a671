#include "ui.h"
#include "window.h"
#include "worker.h"

#include <glib/gi18n.h>
#include <locale.h>
#include <signal.h>

static void set_shortcut(GtkApplication *application, const char *action, const char *keys)
{
    gtk_application_set_accels_for_action(application, action, (const char *[]){keys, NULL});
}

static void set_numbered_shortcuts(GtkApplication *application, const char *name,
                                   const char *modifier)
{
    for (int i = 0; i < GW_N_CHOICES; i++) {
        g_autofree char *action = g_strdup_printf("%s(uint32 %d)", name, i);
        g_autofree char *keys = g_strdup_printf("%s%d", modifier, i + 1);
        set_shortcut(application, action, keys);
    }
}

static void on_startup(GtkApplication *application)
{
    static const char *const shortcuts[][2] = {
        {"win.add", "<Control>i"},
        {"win.add-folder", "<Control><Shift>i"},
        {"win.paste(true)", "<Control>v"},
        {"win.review", "<Control><Shift>r"},
        {"win.export", "<Control>e"},
        {"win.new", "<Control>n"},
        {"win.open", "<Control>o"},
        {"win.regenerate", "<Control>r"},
        {"win.save-copy", "<Control><Shift>s"},
        {"win.cancel", "Escape"},
        {"window.close", "<Control>q"},
        {"win.view::glyphs", "<Alt>g"},
        {"win.view::proof", "<Alt>p"},
        {"win.view::compare", "<Alt>c"},
        {"win.panel-page::glyph", "<Alt>i"},
        {"win.panel-page::font", "<Alt>f"},
        {"win.keywords", "<Control>k"},
        {"win.more-characters", "<Control>t"},
        {"win.show-candidates", "<Control>l"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(shortcuts); i++)
        set_shortcut(application, shortcuts[i][0], shortcuts[i][1]);
    set_numbered_shortcuts(application, "win.pick", "<Control>");
    set_numbered_shortcuts(application, "win.more-like", "<Alt>");
    gw_ui_init();
    gtk_window_set_default_icon_name(GW_APP_ID);
}

static GwWindow *present_window(GtkApplication *application)
{
    GList *windows = gtk_application_get_windows(application);
    while (windows != NULL && !GW_IS_WINDOW(windows->data))
        windows = windows->next;
    GwWindow *window = windows != NULL ? windows->data : gw_window_new(application);
    gtk_window_present(GTK_WINDOW(window));
    return window;
}

static void on_open(GtkApplication *application, GFile **files, int count)
{
    g_autoptr(GSList) list = NULL;
    while (count-- > 0)
        list = g_slist_prepend(list, files[count]);
    gw_window_take_files(present_window(application), list);
}

int main(int argc, char **argv)
{
    (void) setlocale(LC_ALL, "");
    bindtextdomain(GETTEXT_PACKAGE, GW_LOCALEDIR);
    bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
    textdomain(GETTEXT_PACKAGE);
    /* A limit on file size then fails the write, as a full disk does. */
    (void) signal(SIGXFSZ, SIG_IGN);

    g_autoptr(AdwApplication) application =
        adw_application_new(GW_APP_ID, G_APPLICATION_HANDLES_OPEN);
    g_signal_connect(application, "startup", G_CALLBACK(on_startup), NULL);
    g_signal_connect(application, "activate", G_CALLBACK(present_window), NULL);
    g_signal_connect(application, "open", G_CALLBACK(on_open), NULL);
    return g_application_run(G_APPLICATION(application), argc, argv);
}
