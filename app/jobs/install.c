#include "install.h"

#include "publish.h"

char *gw_install(GwProject *project, GwGlyphSet *set, guint styles, GwWarnFunc warn, gpointer data,
                 GError **error)
{
    g_autofree char *folder = g_build_filename(g_get_user_data_dir(), "fonts", NULL);
    g_autofree char *path = g_build_filename(folder, "Glyphwright.ttf", NULL);
    g_mkdir_with_parents(folder, 0755);
    return gw_publish(project, set, (char *[]){path, NULL}, styles, warn, data, error)
               ? g_steal_pointer(&folder)
               : NULL;
}
