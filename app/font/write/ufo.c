#include "ufo.h"

#include "folder.h"
#include "font-error.h"
#include "glyph-order.h"
#include "lookups.h"
#include "marks.h"
#include "plist.h"
#include "ufo-glif.h"
#include "ufo-info.h"

#include <glib/gi18n-lib.h>

#define GLYPH_FOLDER "glyphs"
#define META_FILE "metainfo.plist"

static GString *meta_info()
{
    GwPlist plist = gw_plist_begin(GW_PLIST_DICT);
    gw_plist_put_string(&plist, "creator", GW_APP_ID);
    gw_plist_put_number(&plist, "formatVersion", 3);
    return gw_plist_end(&plist);
}

static GString *layer_list()
{
    GwPlist plist = gw_plist_begin(GW_PLIST_ARRAY);
    gw_plist_open(&plist, nullptr, GW_PLIST_ARRAY);
    gw_plist_put_string(&plist, nullptr, "public.default");
    gw_plist_put_string(&plist, nullptr, GLYPH_FOLDER);
    return gw_plist_end(&plist);
}

static GString *lib(const GwFont *font)
{
    GwPlist plist = gw_plist_begin(GW_PLIST_DICT);
    gw_plist_open(&plist, "public.glyphOrder", GW_PLIST_ARRAY);
    for (guint id = 0; id < gw_font_count_glyphs(font); id++)
        gw_plist_put_string(&plist, nullptr, gw_font_get_glyph_name(font, id).text);
    gw_plist_close(&plist);
    gw_plist_open(&plist, "public.openTypeCategories", GW_PLIST_DICT);
    for (guint id = 1; id < gw_font_count_glyphs(font); id++)
        gw_plist_put_string(&plist, gw_font_get_glyph_name(font, id).text,
                            gw_glyph_is_mark(gw_font_get_glyph(font, id)) ? "mark" : "base");
    return gw_plist_end(&plist);
}

/* Returns what kerning calls each of @classes: a group, or the glyph if it is alone. */
static GStrv put_groups(GwPlist *plist, const GPtrArray *classes, const char *prefix)
{
    GStrv names = g_new0(char *, classes->len + 1);
    for (guint i = 0; i < classes->len; i++) {
        const GArray *class = classes->pdata[i];
        const gunichar *characters = (const gunichar *) class->data;
        names[i] =
            g_strconcat(class->len > 1 ? prefix : "", gw_character_name(*characters).text, nullptr);
        if (class->len == 1)
            continue;
        gw_plist_open(plist, names[i], GW_PLIST_ARRAY);
        for (guint member = 0; member < class->len; member++)
            gw_plist_put_string(plist, nullptr, gw_character_name(characters[member]).text);
        gw_plist_close(plist);
    }
    return names;
}

static void add_kerning(GwFolder *folder, const GwKerning *kerning)
{
    GwPlist groups = gw_plist_begin(GW_PLIST_DICT), values = gw_plist_begin(GW_PLIST_DICT);
    g_auto(GStrv) firsts = put_groups(&groups, kerning->firsts, "public.kern1.");
    g_auto(GStrv) seconds = put_groups(&groups, kerning->seconds, "public.kern2.");
    const GwKernPair *pairs = (const GwKernPair *) kerning->pairs->data;
    for (guint i = 0; i < kerning->pairs->len; i++) {
        if (i == 0 || pairs[i].first != pairs[i - 1].first)
            gw_plist_open(&values, firsts[pairs[i].first], GW_PLIST_DICT);
        gw_plist_put_number(&values, seconds[pairs[i].second], pairs[i].value);
        if (i + 1 == kerning->pairs->len || pairs[i].first != pairs[i + 1].first)
            gw_plist_close(&values);
    }
    gw_folder_add(folder, "groups.plist", gw_plist_end(&groups));
    gw_folder_add(folder, "kerning.plist", gw_plist_end(&values));
}

static void put_glyph_class(GString *text, const GwFont *font, const char *name, const guint *ids,
                            guint count)
{
    g_string_append_printf(text, "@%s = [", name);
    for (guint i = 0; i < count; i++)
        g_string_append_printf(text, i > 0 ? " %s" : "%s",
                               gw_font_get_glyph_name(font, ids[i]).text);
    g_string_append(text, "];\n");
}

/* Compilers write kern, mark and mkmk themselves, for the scripts that are declared here. */
static GString *features(const GwFont *font)
{
    GString *text = g_string_new(nullptr);
    g_auto(GStrv) scripts = gw_font_list_scripts(font);
    for (GStrv script = scripts; *script != nullptr; script++)
        g_string_append_printf(text, "languagesystem %s dflt;\n", *script);
    g_string_append_c(text, '\n');
    GwDotlessForms forms = gw_font_find_dotless_forms(font);
    if (forms.count == 0)
        return text;
    g_autoptr(GArray) marks = gw_font_list_marks(font, GW_ANCHOR_TOP);
    put_glyph_class(text, font, "Dotted", forms.dotted, forms.count);
    put_glyph_class(text, font, "Dotless", forms.dotless, forms.count);
    put_glyph_class(text, font, "TopMarks", (const guint *) marks->data, marks->len);
    return g_string_append(text, "\nfeature ccmp {\n"
                                 "    lookupflag UseMarkFilteringSet @TopMarks;\n"
                                 "    sub @Dotted' @TopMarks by @Dotless;\n"
                                 "} ccmp;\n\n");
}

/* UFO's rule keeps names apart on disks that ignore case. None of ours is a reserved word. */
static char *glif_file_name(const char *glyph_name)
{
    GString *name = g_string_new(nullptr);
    for (const char *c = glyph_name; *c != '\0'; c++) {
        g_string_append_c(name, *c == '.' ? '_' : *c);
        if (g_ascii_isupper(*c))
            g_string_append_c(name, '_');
    }
    return g_string_free(g_string_append(name, ".glif"), false);
}

static void add_glyphs(GwFolder *folder, const GwFont *font)
{
    GwPlist contents = gw_plist_begin(GW_PLIST_DICT);
    for (guint id = 0; id < gw_font_count_glyphs(font); id++) {
        GwGlyphName name = gw_font_get_glyph_name(font, id);
        g_autofree char *file = glif_file_name(name.text);
        g_autofree char *path = g_build_filename(GLYPH_FOLDER, file, nullptr);
        gw_plist_put_string(&contents, name.text, file);
        gw_folder_add(folder, path, gw_glif_new(font, id));
    }
    gw_folder_add(folder, GLYPH_FOLDER "/contents.plist", gw_plist_end(&contents));
}

static bool holds_something_else(const char *path)
{
    g_autofree char *meta = g_build_filename(path, META_FILE, nullptr);
    g_autoptr(GDir) listing = g_dir_open(path, 0, nullptr);
    return listing != nullptr && g_dir_read_name(listing) != nullptr &&
           !g_file_test(meta, G_FILE_TEST_EXISTS);
}

bool gw_ufo_write(const GwFont *font, const char *path, GError **error)
{
    if (holds_something_else(path)) {
        g_set_error_literal(error, GW_FONT_ERROR, GW_FONT_ERROR_FORMAT,
                            _("This folder is not a UFO, and is not empty. Choose another name."));
        return false;
    }
    g_autoptr(GwFolder) folder = gw_folder_open(path, GLYPH_FOLDER, error);
    if (folder == nullptr)
        return false;
    gw_folder_add(folder, META_FILE, meta_info());
    gw_folder_add(folder, "layercontents.plist", layer_list());
    gw_folder_add(folder, "fontinfo.plist", gw_fontinfo_new(font));
    gw_folder_add(folder, "lib.plist", lib(font));
    gw_folder_add(folder, "features.fea", features(font));
    add_kerning(folder, font->kerning);
    add_glyphs(folder, font);
    return gw_folder_commit(folder, error);
}
