#include "language-list.h"

#include <fontconfig/fontconfig.h>
#include <glib/gi18n.h>
#include <json-glib/json-glib.h>

#define NAMES_FILE "iso-codes/json/iso_639-2.json"
#define NAMES_DOMAIN "iso_639-2"

/* From codes to English names, which last as long as @parser. */
static GHashTable *read_names(JsonParser *parser)
{
    GHashTable *names = g_hash_table_new(g_str_hash, g_str_equal);
    JsonNode *root = nullptr;
    for (const char *const *folder = g_get_system_data_dirs();
         *folder != nullptr && root == nullptr; folder++) {
        g_autofree char *path = g_build_filename(*folder, NAMES_FILE, nullptr);
        if (json_parser_load_from_file(parser, path, nullptr))
            root = json_parser_get_root(parser);
    }
    if (root == nullptr)
        return names;
    JsonArray *entries = json_object_get_array_member(json_node_get_object(root), "639-2");
    for (guint i = 0; i < json_array_get_length(entries); i++) {
        JsonObject *entry = json_array_get_object_element(entries, i);
        const char *long_code = json_object_get_string_member(entry, "alpha_3");
        const char *code = json_object_get_string_member_with_default(entry, "alpha_2", long_code);
        g_hash_table_insert(names, (char *) code,
                            (char *) json_object_get_string_member(entry, "name"));
    }
    return names;
}

/* ISO adds synonyms and dates, as in "Spanish; Castilian" and "Occitan (post 1500)". */
static char *make_title(const char *english, const char *tag)
{
    const char *full = g_dgettext(NAMES_DOMAIN, english);
    g_autofree char *name = g_strchomp(g_strndup(full, strcspn(full, ";(")));
    return g_strdup_printf("%s (%s)", name, tag);
}

/* The models know Latin, Greek, Cyrillic, kana, hangul and hanzi. */
static bool can_be_drawn(const char *tag)
{
    const FcCharSet *letters = FcLangGetCharSet((const FcChar8 *) tag);
    for (const char *c = "aαбあ가人"; *c != '\0'; c = g_utf8_next_char(c))
        if (FcCharSetHasChar(letters, g_utf8_get_char(c)))
            return true;
    return false;
}

static void clear_language(gpointer language)
{
    g_free(((GwLanguage *) language)->tag);
    g_free(((GwLanguage *) language)->title);
}

static int compare_titles(gconstpointer a, gconstpointer b)
{
    return g_utf8_collate(((const GwLanguage *) a)->title, ((const GwLanguage *) b)->title);
}

GArray *gw_list_languages()
{
    g_autoptr(JsonParser) parser = json_parser_new();
    g_autoptr(GHashTable) names = read_names(parser);
    bind_textdomain_codeset(NAMES_DOMAIN, "UTF-8");
    GArray *languages = g_array_new(false, false, sizeof(GwLanguage));
    g_array_set_clear_func(languages, clear_language);
    FcStrSet *known = FcGetLangs();
    FcStrList *tags = FcStrListCreate(known);
    for (const char *tag = nullptr; (tag = (const char *) FcStrListNext(tags)) != nullptr;) {
        g_autofree char *code = g_strndup(tag, strcspn(tag, "-"));
        const char *name = g_hash_table_lookup(names, code);
        if (!can_be_drawn(tag) || (name == nullptr && g_hash_table_size(names) > 0))
            continue;
        GwLanguage language = {g_strdup(tag),
                               name != nullptr ? make_title(name, tag) : g_strdup(tag)};
        g_array_append_val(languages, language);
    }
    FcStrListDone(tags);
    FcStrSetDestroy(known);
    g_array_sort(languages, compare_titles);
    return languages;
}
