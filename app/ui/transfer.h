/* Receives files or a picture from a drop or from the clipboard. */
#pragma once

#include <gtk/gtk.h>

/* At most one of @files, @picture and @problem is set; none, if there was only other text. */
typedef struct {
    const GSList *files;
    GBytes *picture;
    const char *problem;
} GwTransferred;

typedef void (*GwTransferFunc)(GtkWindow *window, const GwTransferred *transferred);

/* All that can be received. */
GdkContentFormats *gw_transfer_list_formats();

void gw_transfer_from_drop(GtkWindow *window, GdkDrop *drop, GwTransferFunc done);

/* If it @prefers_text, a picture that is also offered as plain text is read as that. */
void gw_transfer_from_clipboard(GtkWindow *window, bool prefers_text, GwTransferFunc done);
