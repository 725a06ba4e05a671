#include "ui.h"

#include <adwaita.h>

void gw_ui_init()
{
    static const char *const sheets[] = {
        GW_RESOURCE_PATH "/window.css",
        GW_RESOURCE_PATH "/grid.css",
        GW_RESOURCE_PATH "/inspector.css",
        GW_RESOURCE_PATH "/proof.css",
    };
    adw_init();
    for (gsize i = 0; i < G_N_ELEMENTS(sheets); i++) {
        g_autoptr(GtkCssProvider) provider = gtk_css_provider_new();
        gtk_css_provider_load_from_resource(provider, sheets[i]);
        gtk_style_context_add_provider_for_display(gdk_display_get_default(),
                                                   GTK_STYLE_PROVIDER(provider),
                                                   GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
    }
}
