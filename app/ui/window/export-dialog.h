/* Asks for the name, format, styles and credits of an export. */
#pragma once

#include "export.h"

#include <adwaita.h>

#define GW_TYPE_EXPORT_DIALOG (gw_export_dialog_get_type())
G_DECLARE_FINAL_TYPE(GwExportDialog, gw_export_dialog, GW, EXPORT_DIALOG, AdwWindow)

typedef struct {
    GwFormat format;
    guint styles;  /* as in publish.h */
    bool installs; /* for this user, instead of exporting */
} GwExportChoice;

/* Each is nullptr if the designer left it as it was. */
typedef struct {
    const char *family, *designer, *copyright, *licence;
} GwExportNames;

typedef void (*GwExportFunc)(GtkWindow *parent, GwExportChoice choice, GwExportNames names);

/* Shows the credits of @set, none of which is nullptr, and @notices, which are plain text. */
void gw_export_dialog_show(GtkWindow *parent, const GwGlyphSet *set, GStrv notices,
                           GwExportChoice choice, GwExportFunc accepted);
