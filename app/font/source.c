#include "source.h"

#include "charset.h"

GwSource *gw_source_new(const char *name, const char *text, GBytes *bytes)
{
    GwSource *source = g_atomic_rc_box_new(GwSource);
    *source = (GwSource){g_strdup(name), g_strdup(text), g_bytes_ref(bytes)};
    return source;
}

GwSource *gw_source_new_with_layout(const GwSource *source, const char *layout)
{
    GwSource *copy = gw_source_new(source->name, source->text, source->bytes);
    copy->layout = g_strdup(layout);
    return copy;
}

GwSource *gw_source_ref(GwSource *source)
{
    return g_atomic_rc_box_acquire(source);
}

static void clear_source(gpointer data)
{
    GwSource *source = data;
    g_free(source->name);
    g_free(source->text);
    g_free(source->layout);
    g_bytes_unref(source->bytes);
}

void gw_source_unref(GwSource *source)
{
    g_atomic_rc_box_release_full(source, clear_source);
}

GPtrArray *gw_source_array_new()
{
    return g_ptr_array_new_with_free_func((GDestroyNotify) gw_source_unref);
}

static gunichar only_character(const char *text)
{
    g_autofree char *stripped = g_strstrip(g_strdup(text));
    if (g_utf8_strlen(stripped, -1) == 1)
        return g_utf8_get_char(stripped);
    g_autofree char *composed = g_utf8_normalize(stripped, -1, G_NORMALIZE_NFC);
    return composed != nullptr && g_utf8_strlen(composed, -1) == 1 ? g_utf8_get_char(composed) : 0;
}

static gunichar character_in_name(const char *name)
{
    g_autoptr(GRegex) pattern = g_regex_new(
        "^(?:(?:uni|u\\+?)([0-9a-f]{4,6})|(.+?)_?)(?:\\.[a-z]+)?$", G_REGEX_CASELESS, 0, nullptr);
    g_autoptr(GMatchInfo) match = nullptr;
    if (!g_regex_match(pattern, name, 0, &match))
        return 0;
    g_autofree char *code = g_match_info_fetch(match, 1), *stem = g_match_info_fetch(match, 2);
    return *code != '\0' ? (gunichar) g_ascii_strtoull(code, nullptr, 16) : only_character(stem);
}

int gw_source_get_number(const GwSource *source)
{
    return g_regex_match_simple("^[0-9]{1,7}(\\.[a-z]+)?$", source->name, G_REGEX_CASELESS, 0)
               ? (int) g_ascii_strtoull(source->name, nullptr, 10)
               : -1;
}

gunichar gw_source_get_character(const GwSource *source)
{
    gunichar character =
        source->text != nullptr ? only_character(source->text) : character_in_name(source->name);
    return g_unichar_isgraph(character) && gw_character_is_drawable(character) ? character : 0;
}
