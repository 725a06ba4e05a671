#include "kind.h"

#include "inflate.h"
#include "refusal.h"
#include "text.h"

#include <glib/gi18n-lib.h>

/* A question mark stands for any byte. */
typedef struct {
    const char *bytes;
    gsize length;
} Signature;

#define STARTS(bytes) {bytes, sizeof(bytes) - 1}

static const struct {
    Signature signatures[4];
    GwPictureKind kind;
} kinds[] = {
    {{STARTS("\x89PNG")}, {"PNG", gw_decode_png}},
    {{STARTS("\xff\xd8\xff")}, {"JPEG", gw_decode_jpeg}},
    {{STARTS("RIFF????WEBP")}, {"WebP", gw_decode_webp}},
    {{STARTS("BM?????????????\0\0\0")}, {"BMP", gw_decode_bmp}},
    {{STARTS("II*\0"), STARTS("MM\0*"), STARTS("II+\0"), STARTS("MM\0+")},
     {"TIFF", gw_decode_tiff}},
    {{STARTS("GIF8?a")}, {"GIF", gw_decode_gif}},
    {{STARTS("%PDF-")}, {"PDF", .open = gw_open_pdf}},
    {{STARTS("????ftypavi")}, {"AVIF"}},
    {{STARTS("????ftyphe"), STARTS("????ftypm?f1")}, {"HEIC"}},
    {{STARTS("\xff\x0a"), STARTS("????JXL ")}, {"JPEG XL"}},
    {{STARTS("????jP  ")}, {"JPEG 2000"}},
    {{STARTS("8BPS")}, {"Photoshop"}},
    {{STARTS("gimp xcf")}, {"GIMP"}},
    {{STARTS("\0\xffKA")}, {"Affinity"}},
    {{STARTS("%!PS-Adobe-"), STARTS("\xc5\xd0\xd3\xc6")}, {"PostScript (EPS)"}},
};

static bool starts_with(GBytes *bytes, const Signature *signatures, gsize count)
{
    GwText text = gw_text_of(bytes);
    for (const Signature *signature = signatures; signature < signatures + count; signature++) {
        gsize same = 0;
        while (same < MIN(signature->length, gw_text_length(text)) &&
               /* NOLINTNEXTLINE(*.ArrayBound): within the length */
               (signature->bytes[same] == '?' || signature->bytes[same] == text.at[same]))
            same++;
        if (same > 0 && same == signature->length)
            return true;
    }
    return false;
}

bool gw_bytes_are_svg(GBytes *bytes)
{
    g_autoptr(GBytes) unpacked =
        gw_bytes_are_gzip(bytes) ? gw_gunzip_start(bytes, GW_KIND_EVIDENCE) : g_bytes_ref(bytes);
    /* Leaving out zeros and the byte order mark makes UTF-16, which CorelDRAW writes, read too. */
    GwText text = gw_text_of(unpacked);
    g_autoptr(GString) start = g_string_new(nullptr);
    for (gsize i = 0; i < MIN(gw_text_length(text), GW_KIND_EVIDENCE); i++) {
        /* NOLINTNEXTLINE(*.ArrayBound): within the length */
        if (text.at[i] == '\0' || g_ascii_isspace(text.at[i]) || (i < 3 && text.at[i] & 0x80))
            continue;
        if (start->len == 0 && text.at[i] != '<')
            return false;
        g_string_append_c(start, text.at[i]);
    }
    const char *root = strstr(start->str, "<svg");
    return root != nullptr && g_strstr_len(start->str, root - start->str, "<html") == nullptr;
}

bool gw_bytes_are_font(GBytes *bytes)
{
    static const Signature fonts[] = {STARTS("\0\1\0\0\0"), STARTS("OTTO\0"), STARTS("true\0"),
                                      STARTS("ttcf\0"), STARTS("wOF")};
    return starts_with(bytes, fonts, G_N_ELEMENTS(fonts));
}

bool gw_check_unpacked_size(GBytes *bytes, GError **error)
{
    static const Signature woff = STARTS("wOF?????????????????");
    if (!starts_with(bytes, &woff, 1))
        return true;
    guint32 size = 0;
    memcpy(&size, gw_text_of(bytes).at + woff.length - sizeof size, sizeof size);
    return gw_check_file_size(GUINT32_FROM_BE(size), error);
}

const GwPictureKind *gw_find_picture_kind(GBytes *bytes)
{
    static const GwPictureKind svg = {"SVG", .open = gw_open_svg};
    for (gsize i = 0; i < G_N_ELEMENTS(kinds); i++)
        if (starts_with(bytes, kinds[i].signatures, G_N_ELEMENTS(kinds[i].signatures)))
            return &kinds[i].kind;
    return gw_bytes_are_svg(bytes) ? &svg : nullptr;
}

void gw_explain_unreadable(GBytes *bytes, GError **error)
{
    static const Signature zip = STARTS("PK\3\4");
    const GwPictureKind *kind = gw_find_picture_kind(bytes);
    if (kind != nullptr) {
        g_set_error(error, GW_FONT_ERROR, GW_FONT_ERROR_UNREADABLE,
                    _("Glyphwright cannot read %s files. Export the picture as PNG, JPEG, SVG or "
                      "PDF."),
                    kind->name);
        return;
    }
    g_set_error_literal(
        error, GW_FONT_ERROR, GW_FONT_ERROR_UNREADABLE,
        gw_bytes_are_font(bytes)
            ? _("The font is damaged, or has no outlines. Export it again, or use another.")
        : starts_with(bytes, &zip, 1)
            ? _("The file is a ZIP archive, or a document packed as one. Unpack it, or export the "
                "letters as PNG, SVG or PDF.")
            : _("The file is neither a picture nor a font that Glyphwright can read. Save it as "
                "PNG, JPEG, SVG, PDF, TTF, OTF or UFO."));
}
