#include "application.h"

#include "ui.h"
#include "window.h"

#include <glib-unix.h>

static void set_shortcut(GtkApplication *application, const char *action, const char *keys)
{
    g_auto(GStrv) alternatives = g_strsplit(keys, " ", -1);
    gtk_application_set_accels_for_action(application, action, (const char *const *) alternatives);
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

static GwWindow *find_window(GtkApplication *application)
{
    GList *windows = gtk_application_get_windows(application);
    while (windows != nullptr && !GW_IS_WINDOW(windows->data))
        windows = windows->next;
    return windows != nullptr ? windows->data : nullptr;
}

/* Lets the edits that are on their way reach the working copy. A second signal ends it at once. */
static gboolean on_terminated(gpointer application)
{
    GwWindow *window = find_window(application);
    if (window != nullptr)
        gw_window_finish(window, false);
    return G_SOURCE_REMOVE;
}

/* These come before the widget that has the focus. window.ui has those that come after it. */
static void on_startup(GtkApplication *application)
{
    static const char *const shortcuts[][2] = {
        {"win.new", "<Control>n"},
        {"win.open", "<Control>o"},
        {"win.save", "<Control>s"},
        {"win.save-as", "<Control><Shift>s"},
        {"win.export", "<Control>e"},
        {"win.install", "<Control><Shift>e"},
        {"win.add", "<Control>i"},
        {"win.add-folder", "<Control><Shift>i"},
        {"win.paste(true)", "<Control>v"},
        {"win.review", "<Control><Shift>r"},
        {"win.redraw", "<Control>r"},
        {"win.finish", "<Control>d"},
        {"win.more-characters", "<Control>t"},
        {"win.keywords", "<Control>k"},
        {"win.show-candidates", "<Control><Shift>k"},
        {"win.list-sets", "<Control>b"},
        {"win.view::glyphs", "<Alt>g"},
        {"win.view::proof", "<Alt>p"},
        {"win.view::compare", "<Alt>c"},
        {"win.panel-page::glyph", "<Alt>i"},
        {"win.panel-page::font", "<Alt>f"},
        {"win.show-panel", "F9"},
        {"win.shortcuts", "<Control>question"},
        {"window.close", "<Control>q <Control>w"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(shortcuts); i++)
        set_shortcut(application, shortcuts[i][0], shortcuts[i][1]);
    set_numbered_shortcuts(application, "win.pick", "<Control>");
    set_numbered_shortcuts(application, "win.more-like", "<Alt>");
    gw_ui_init();
    gtk_window_set_default_icon_name(GW_APP_ID);
    g_unix_signal_add(SIGTERM, on_terminated, application);
}

static GwWindow *present_window(GtkApplication *application)
{
    GwWindow *window = find_window(application);
    if (window == nullptr)
        window = gw_window_new(application);
    gtk_window_present(GTK_WINDOW(window));
    return window;
}

static void on_open(GtkApplication *application, GFile **files, int count)
{
    g_autoptr(GSList) list = nullptr;
    while (count-- > 0)
        list = g_slist_prepend(list, files[count]);
    gw_window_take_files(present_window(application), list);
}

AdwApplication *gw_application_new()
{
    AdwApplication *application = adw_application_new(GW_APP_ID, G_APPLICATION_HANDLES_OPEN);
    g_set_application_name("Glyphwright");
    g_signal_connect(application, "startup", G_CALLBACK(on_startup), nullptr);
    g_signal_connect(application, "activate", G_CALLBACK(present_window), nullptr);
    g_signal_connect(application, "open", G_CALLBACK(on_open), nullptr);
    return application;
}
