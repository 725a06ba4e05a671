#include "markup.h"

#include "text.h"

#include <glib/gi18n-lib.h>
#include <math.h>

constexpr int MAX_DEPTH = 64;
constexpr double MAX_NUMBER = 1e6;

typedef struct {
    GwElement *root;
    GwElement *open[MAX_DEPTH];
    GwElement **tail; /* where the next element is linked in */
    int depth;
    GString *text;
} Builder;

static void open_element(GMarkupParseContext *, const char *name, const char **names,
                         const char **values, gpointer data, GError **error)
{
    Builder *builder = data;
    if (builder->depth == MAX_DEPTH) {
        g_set_error_literal(error, G_MARKUP_ERROR, G_MARKUP_ERROR_INVALID_CONTENT,
                            _("its elements are nested too deeply"));
        return;
    }
    GwElement *element = g_new0(GwElement, 1);
    element->name = g_strdup(name);
    if (*names != nullptr) {
        element->attribute_names = g_strdupv((GStrv) names);
        element->attribute_values = g_strdupv((GStrv) values);
    }
    *builder->tail = builder->open[builder->depth++] = element;
    builder->tail = &element->children;
    g_string_truncate(builder->text, 0);
}

static void close_element(GMarkupParseContext *, const char *, gpointer data, GError **)
{
    Builder *builder = data;
    GwElement *element = builder->open[--builder->depth];
    if (element->children == nullptr && builder->text->len > 0)
        element->text = g_utf8_make_valid(builder->text->str, (gssize) builder->text->len);
    builder->tail = &element->next;
}

static void add_text(GMarkupParseContext *, const char *text, gsize length, gpointer data,
                     GError **)
{
    g_string_append_len(((Builder *) data)->text, text, (gssize) length);
}

GwElement *gw_markup_parse(GBytes *xml, const char *name, GError **error)
{
    static const GMarkupParser parser = {open_element, close_element, add_text};
    g_autoptr(GString) text = g_string_new(nullptr);
    Builder builder = {.tail = &builder.root, .text = text};
    g_autoptr(GMarkupParseContext) context =
        g_markup_parse_context_new(&parser, G_MARKUP_TREAT_CDATA_AS_TEXT, &builder, nullptr);
    GwText source = gw_text_of(xml);
    gw_text_take(&source, "\xef\xbb\xbf");
    /* GMarkup quotes the text at a fault, and would read past the end of any without a zero. */
    g_autoptr(GString) copy = g_string_new_len(source.at, (gssize) gw_text_length(source));
    bool is_parsed = g_markup_parse_context_parse(context, copy->str, (gssize) copy->len, error) &&
                     g_markup_parse_context_end_parse(context, error);
    g_autoptr(GwElement) root = builder.root;
    if (!is_parsed)
        return nullptr;
    if (gw_element_is(root, name))
        return g_steal_pointer(&root);
    g_set_error(error, G_MARKUP_ERROR, G_MARKUP_ERROR_UNKNOWN_ELEMENT, _("it has no <%s>"), name);
    return nullptr;
}

void gw_element_free(GwElement *root)
{
    while (root != nullptr) {
        g_autofree GwElement *element = root;
        root = element->next;
        gw_element_free(element->children);
        g_free(element->name);
        g_strfreev(element->attribute_names);
        g_strfreev(element->attribute_values);
        g_free(element->text);
    }
}

bool gw_element_is(const GwElement *element, const char *name)
{
    return element != nullptr && g_str_equal(element->name, name);
}

const char *gw_element_get(const GwElement *element, const char *name)
{
    for (int i = 0; element->attribute_names != nullptr && element->attribute_names[i] != nullptr;
         i++)
        if (g_str_equal(element->attribute_names[i], name))
            return element->attribute_values[i];
    return nullptr;
}

float gw_parse_number(const char *text, float by_default)
{
    if (text == nullptr)
        return by_default;
    char *end = nullptr;
    double number = g_ascii_strtod(text, &end);
    bool is_whole = end != text && end[strspn(end, " \t\r\n")] == '\0';
    return is_whole && fabs(number) <= MAX_NUMBER ? (float) number : NAN;
}

GwEntries gw_entries_of(const GwElement *dictionary)
{
    return (GwEntries){gw_element_is(dictionary, "dict") ? dictionary->children : nullptr};
}

bool gw_entries_next(GwEntries *entries)
{
    const GwElement *key = entries->next;
    if (!gw_element_is(key, "key") || key->next == nullptr)
        return false;
    *entries = (GwEntries){key->next->next, key->text != nullptr ? key->text : "", key->next};
    return true;
}

const GwElement *gw_dictionary_find(const GwElement *dictionary, const char *key)
{
    for (GwEntries entries = gw_entries_of(dictionary); gw_entries_next(&entries);)
        if (g_str_equal(entries.key, key))
            return entries.value;
    return nullptr;
}
