#include "transfer.h"

#include "refusal.h"
#include "scene.h"

#include <glib/gi18n.h>

constexpr int CHUNK_BYTES = 1 << 20;

/* The most faithful first. Text may be SVG. */
static const char *const picture_types[] = {
    "image/svg+xml", "image/x-inkscape-svg", "application/pdf", "image/png", "image/tiff",
    "image/bmp",     "image/webp",           "image/jpeg",      "image/gif", nullptr};
static const char *const text_types[] = {"text/plain;charset=utf-8", "text/plain", nullptr};

typedef struct {
    GtkWindow *window;
    GdkDrop *drop; /* nullptr for the clipboard */
    GwTransferFunc done;
    const char *type; /* in which to read it, unless it is files; may be nullptr */
    GByteArray *received;
} Transfer;

GdkContentFormats *gw_transfer_list_formats()
{
    GdkContentFormats *files = gdk_content_formats_union_deserialize_mime_types(
        gdk_content_formats_new_for_gtype(GDK_TYPE_FILE_LIST));
    GdkContentFormatsBuilder *builder = gdk_content_formats_builder_new();
    for (const char *const *type = picture_types; *type != nullptr; type++)
        gdk_content_formats_builder_add_mime_type(builder, *type);
    for (const char *const *type = text_types; *type != nullptr; type++)
        gdk_content_formats_builder_add_mime_type(builder, *type);
    g_autoptr(GdkContentFormats) others = gdk_content_formats_builder_free_to_formats(builder);
    return gdk_content_formats_union(files, others);
}

static void finish(Transfer *transfer, GwTransferred transferred)
{
    if (transfer->drop != nullptr)
        gdk_drop_finish(transfer->drop, transferred.problem == nullptr ? GDK_ACTION_COPY : 0);
    transfer->done(transfer->window, &transferred);
    g_clear_object(&transfer->drop);
    g_object_unref(transfer->window);
    g_clear_pointer(&transfer->received, g_byte_array_unref);
    g_free(transfer);
}

static void fail(Transfer *transfer)
{
    finish(transfer,
           (GwTransferred){.problem = _("What you dropped or pasted could not be received. Save it "
                                        "as a file, and use Add Letters.")});
}

static void on_chunk_read(GObject *stream, GAsyncResult *result, gpointer data);

static void read_chunk(Transfer *transfer, GInputStream *stream)
{
    g_input_stream_read_bytes_async(stream, CHUNK_BYTES, G_PRIORITY_DEFAULT, nullptr, on_chunk_read,
                                    transfer);
}

static void deliver_bytes(Transfer *transfer)
{
    g_autoptr(GBytes) bytes = g_byte_array_free_to_bytes(g_steal_pointer(&transfer->received));
    if (g_str_has_prefix(transfer->type, "text/") && !gw_bytes_are_picture(bytes))
        finish(transfer, (GwTransferred){});
    else if (g_bytes_get_size(bytes) == 0)
        fail(transfer);
    else
        finish(transfer, (GwTransferred){.picture = bytes});
}

static void on_chunk_read(GObject *stream, GAsyncResult *result, gpointer data)
{
    Transfer *transfer = data;
    g_autoptr(GBytes) chunk =
        g_input_stream_read_bytes_finish(G_INPUT_STREAM(stream), result, nullptr);
    gsize size = chunk != nullptr ? g_bytes_get_size(chunk) : 0;
    if (chunk == nullptr) {
        fail(transfer);
    } else if (size == 0) {
        deliver_bytes(transfer);
    } else if (transfer->received->len + size > (gsize) GW_MAX_FILE_MEBIBYTES << 20) {
        g_autofree char *problem = g_strdup_printf(
            _("The picture is larger than %d MiB. Use a smaller one."), GW_MAX_FILE_MEBIBYTES);
        finish(transfer, (GwTransferred){.problem = problem});
    } else {
        g_byte_array_append(transfer->received, g_bytes_get_data(chunk, nullptr), size);
        read_chunk(transfer, G_INPUT_STREAM(stream));
    }
}

static void on_stream_opened(GObject *origin, GAsyncResult *result, gpointer data)
{
    const char *type = nullptr;
    g_autoptr(GInputStream) stream =
        GDK_IS_DROP(origin)
            ? gdk_drop_read_finish(GDK_DROP(origin), result, &type, nullptr)
            : gdk_clipboard_read_finish(GDK_CLIPBOARD(origin), result, &type, nullptr);
    if (stream != nullptr)
        read_chunk(data, stream);
    else
        fail(data);
}

static GdkClipboard *clipboard_of(const Transfer *transfer)
{
    return gtk_widget_get_clipboard(GTK_WIDGET(transfer->window));
}

static void read_bytes(Transfer *transfer)
{
    const char *types[] = {transfer->type, nullptr};
    if (transfer->drop != nullptr)
        gdk_drop_read_async(transfer->drop, types, G_PRIORITY_DEFAULT, nullptr, on_stream_opened,
                            transfer);
    else
        gdk_clipboard_read_async(clipboard_of(transfer), types, G_PRIORITY_DEFAULT, nullptr,
                                 on_stream_opened, transfer);
}

/* A browser offers a picture's address beside the picture itself. */
static void on_files_read(GObject *origin, GAsyncResult *result, gpointer data)
{
    Transfer *transfer = data;
    const GValue *value =
        GDK_IS_DROP(origin)
            ? gdk_drop_read_value_finish(GDK_DROP(origin), result, nullptr)
            : gdk_clipboard_read_value_finish(GDK_CLIPBOARD(origin), result, nullptr);
    const GSList *files = value != nullptr ? g_value_get_boxed(value) : nullptr;
    bool has_picture = transfer->type != nullptr && !g_str_has_prefix(transfer->type, "text/");
    if (files != nullptr && (g_file_is_native(files->data) || !has_picture))
        finish(transfer, (GwTransferred){files});
    else if (has_picture)
        read_bytes(transfer);
    else
        fail(transfer);
}

static const char *find_type(GdkContentFormats *offered, const char *const *types)
{
    while (*types != nullptr && !gdk_content_formats_contain_mime_type(offered, *types))
        types++;
    return *types;
}

static void start(Transfer request, GdkContentFormats *formats, bool prefers_text)
{
    g_autoptr(GdkContentFormats) offered =
        gdk_content_formats_union_deserialize_gtypes(gdk_content_formats_ref(formats));
    const char *picture = find_type(offered, picture_types), *text = find_type(offered, text_types);
    Transfer *transfer = g_memdup2(&request, sizeof request);
    transfer->type = picture == nullptr || (prefers_text && text != nullptr) ? text : picture;
    transfer->received = g_byte_array_new();
    bool has_files = gdk_content_formats_contain_gtype(offered, GDK_TYPE_FILE_LIST);
    if (has_files && transfer->drop != nullptr)
        gdk_drop_read_value_async(transfer->drop, GDK_TYPE_FILE_LIST, G_PRIORITY_DEFAULT, nullptr,
                                  on_files_read, transfer);
    else if (has_files)
        gdk_clipboard_read_value_async(clipboard_of(transfer), GDK_TYPE_FILE_LIST,
                                       G_PRIORITY_DEFAULT, nullptr, on_files_read, transfer);
    else if (transfer->type != nullptr)
        read_bytes(transfer);
    else
        finish(transfer, (GwTransferred){});
}

void gw_transfer_from_drop(GtkWindow *window, GdkDrop *drop, GwTransferFunc done)
{
    start((Transfer){g_object_ref(window), g_object_ref(drop), done}, gdk_drop_get_formats(drop),
          false);
}

void gw_transfer_from_clipboard(GtkWindow *window, bool prefers_text, GwTransferFunc done)
{
    GdkClipboard *clipboard = gtk_widget_get_clipboard(GTK_WIDGET(window));
    /* What this program copied is only ever text. */
    if (gdk_clipboard_is_local(clipboard))
        done(window, &(GwTransferred){});
    else
        start((Transfer){g_object_ref(window), nullptr, done}, gdk_clipboard_get_formats(clipboard),
              prefers_text);
}
