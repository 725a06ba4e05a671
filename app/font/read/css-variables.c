#include "css-variables.h"

#include "refusal.h"
#include "text.h"

#define NAME_ENDS " \t\r\n:;,(){}<>\"'"

/* Both bound what variables that refer to each other can grow to. */
constexpr int MAX_DEPTH = 8;
constexpr int MAX_VALUE_LENGTH = 256;

typedef struct {
    GHashTable *values; /* GwText, by name */
    GString *resolved;
    gsize allowance; /* of values to read for the present reference */
} Resolver;

static char *take_name(GwText *text)
{
    GwText name = gw_text_take_until(text, NAME_ENDS);
    gw_text_skip_spaces(text);
    return g_strndup(name.at, gw_text_length(name));
}

static GHashTable *list_values(GwText text)
{
    GHashTable *values = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    while (gw_text_pass(&text, "--")) {
        g_autofree char *name = take_name(&text);
        if (!gw_text_take(&text, ":"))
            continue;
        GwText value = gw_text_take_until(&text, ";}<>\"'!");
        if (!g_hash_table_contains(values, name))
            g_hash_table_insert(values, g_steal_pointer(&name), g_memdup2(&value, sizeof value));
    }
    return values;
}

/* Takes all before the bracket that closes a reference, and that bracket. */
static GwText take_fallback(GwText *text)
{
    gw_text_take(text, ",");
    GwText fallback = {text->at, text->at};
    for (int depth = 1; depth > 0;) {
        fallback.end = gw_text_take_until(text, "();<>").end;
        depth = gw_text_take(text, "(") ? depth + 1 : gw_text_take(text, ")") ? depth - 1 : 0;
    }
    return fallback;
}

static void resolve(Resolver *resolver, GwText text, int depth)
{
    const char *copied = text.at;
    while (gw_text_pass(&text, "var(")) {
        const char *reference = text.at - strlen("var(");
        gw_text_skip_spaces(&text);
        if (!gw_text_take(&text, "--"))
            continue;
        g_string_append_len(resolver->resolved, copied, reference - copied);
        g_autofree char *name = take_name(&text);
        GwText fallback = take_fallback(&text);
        copied = text.at;

        const GwText *defined = g_hash_table_lookup(resolver->values, name);
        GwText value = defined != nullptr ? *defined : fallback;
        gsize length = gw_text_length(value);
        if (depth == 0)
            resolver->allowance = MAX_VALUE_LENGTH;
        if (length == 0 || length > resolver->allowance || depth == MAX_DEPTH ||
            resolver->resolved->len > GW_MAX_FILE_SIZE) {
            g_string_append(resolver->resolved, "currentColor");
        } else {
            resolver->allowance -= length;
            resolve(resolver, value, depth + 1);
        }
    }
    g_string_append_len(resolver->resolved, copied, text.end - copied);
}

GBytes *gw_resolve_css_variables(GBytes *svg)
{
    GwText text = gw_text_of(svg);
    if (!gw_text_contains(text, "var("))
        return g_bytes_ref(svg);
    g_autoptr(GHashTable) values = list_values(text);
    Resolver resolver = {values, g_string_sized_new(gw_text_length(text))};
    resolve(&resolver, text, 0);
    return g_string_free_to_bytes(resolver.resolved);
}
