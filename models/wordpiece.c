#include "wordpiece.h"

#include "weights.h"

constexpr int MAX_WORD_CHARACTERS = 100;
#define CONTINUATION "##"

struct GwWordPiece {
    char *vocabulary;
    GHashTable *lines; /* the number of each token's line, from one */
    int unknown, opening, closing;
};

/* The token's id, or -1. */
static int find_token(const GwWordPiece *wordpiece, const char *token)
{
    return GPOINTER_TO_INT(g_hash_table_lookup(wordpiece->lines, token)) - 1;
}

GwWordPiece *gw_wordpiece_open(const char *path, GError **error)
{
    g_autoptr(GMappedFile) file = gw_weights_map(path, error);
    if (file == nullptr)
        return nullptr;
    g_autoptr(GwWordPiece) wordpiece = g_new0(GwWordPiece, 1);
    wordpiece->vocabulary =
        g_strndup(g_mapped_file_get_contents(file), g_mapped_file_get_length(file));
    wordpiece->lines = g_hash_table_new(g_str_hash, g_str_equal);
    char *rest = wordpiece->vocabulary;
    for (int line = 1; rest != nullptr; line++)
        g_hash_table_insert(wordpiece->lines, g_strchomp(strsep(&rest, "\n")),
                            GINT_TO_POINTER(line));

    wordpiece->unknown = find_token(wordpiece, "[UNK]");
    wordpiece->opening = find_token(wordpiece, "[CLS]");
    wordpiece->closing = find_token(wordpiece, "[SEP]");
    if (wordpiece->unknown < 0 || wordpiece->opening < 0 || wordpiece->closing < 0) {
        gw_weights_set_damaged(error, path);
        return nullptr;
    }
    return g_steal_pointer(&wordpiece);
}

void gw_wordpiece_free(GwWordPiece *wordpiece)
{
    g_hash_table_unref(wordpiece->lines);
    g_free(wordpiece->vocabulary);
    g_free(wordpiece);
}

static bool is_space(gunichar c)
{
    return c == '\t' || c == '\n' || c == '\r' || (g_unichar_isspace(c) && !g_unichar_iscntrl(c));
}

static bool is_dropped(gunichar c)
{
    GUnicodeType type = g_unichar_type(c);
    return c == 0xFFFD || type == G_UNICODE_CONTROL || type == G_UNICODE_FORMAT ||
           type == G_UNICODE_PRIVATE_USE || type == G_UNICODE_NON_SPACING_MARK;
}

/* ASCII's symbols count, though no others do. */
static bool is_punctuation(gunichar c)
{
    GUnicodeType type = g_unichar_type(c);
    return c < 0x80 ? g_ascii_ispunct(c)
                    : type >= G_UNICODE_CONNECT_PUNCTUATION && type <= G_UNICODE_OPEN_PUNCTUATION;
}

/* Hugging Face's ranges, which lack the start of extension E and all later ones. */
static bool is_ideograph(gunichar c)
{
    static const gunichar ranges[][2] = {{0x3400, 0x4DBF},   {0x4E00, 0x9FFF},   {0xF900, 0xFAFF},
                                         {0x20000, 0x2A6DF}, {0x2A700, 0x2B81F}, {0x2B920, 0x2CEAF},
                                         {0x2F800, 0x2FA1F}};
    for (gsize i = 0; i < G_N_ELEMENTS(ranges); i++)
        if (c >= ranges[i][0] && c <= ranges[i][1])
            return true;
    return false;
}

static void append_normalised(GString *words, gunichar c)
{
    if (is_space(c)) {
        g_string_append_c(words, ' ');
    } else if (is_punctuation(c) || is_ideograph(c)) {
        g_string_append_c(words, ' ');
        g_string_append_unichar(words, c);
        g_string_append_c(words, ' ');
    } else if (!is_dropped(c)) {
        g_string_append_unichar(words, g_unichar_tolower(c));
    }
}

/* The words of @text, in lower case and without accents, with spaces between them. */
static char *normalise(const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    GString *words = g_string_new(nullptr);
    for (const char *next = valid; *next != '\0'; next = g_utf8_next_char(next)) {
        gunichar parts[G_UNICHAR_MAX_DECOMPOSITION_LENGTH];
        gsize count =
            g_unichar_fully_decompose(g_utf8_get_char(next), false, parts, G_N_ELEMENTS(parts));
        for (gsize i = 0; i < count; i++)
            append_normalised(words, parts[i]);
    }
    return g_string_free(words, false);
}

/* Finds the longest token that begins @rest, and moves @rest past it. Returns -1 if none does. */
static int take_piece(const GwWordPiece *wordpiece, const char *prefix, const char **rest)
{
    g_autofree char *piece = g_strconcat(prefix, *rest, nullptr);
    char *start = piece + strlen(prefix);
    for (char *end = start + strlen(start); end > start; end = g_utf8_prev_char(end)) {
        *end = '\0';
        int token = find_token(wordpiece, piece);
        if (token >= 0) {
            *rest += end - start;
            return token;
        }
    }
    return -1;
}

static void append_word(const GwWordPiece *wordpiece, const char *word, GArray *tokens)
{
    guint before = tokens->len;
    bool is_spelt = g_utf8_strlen(word, -1) <= MAX_WORD_CHARACTERS;
    for (const char *rest = word; is_spelt && *rest != '\0';) {
        int token = take_piece(wordpiece, rest == word ? "" : CONTINUATION, &rest);
        g_array_append_val(tokens, token);
        is_spelt = token >= 0;
    }
    if (!is_spelt) {
        g_array_set_size(tokens, before);
        g_array_append_val(tokens, wordpiece->unknown);
    }
}

GArray *gw_wordpiece_encode(const GwWordPiece *wordpiece, const char *text)
{
    GArray *tokens = g_array_new(false, false, sizeof(int));
    g_array_append_val(tokens, wordpiece->opening);
    g_autofree char *words = normalise(text);
    for (char *rest = words; rest != nullptr;)
        append_word(wordpiece, strsep(&rest, " "), tokens);
    g_array_append_val(tokens, wordpiece->closing);
    return tokens;
}

int gw_wordpiece_count(const GwWordPiece *wordpiece, const char *text)
{
    g_autoptr(GArray) tokens = gw_wordpiece_encode(wordpiece, text);
    return (int) tokens->len;
}

bool gw_wordpiece_has_unknown(const GwWordPiece *wordpiece, const char *text)
{
    g_autoptr(GArray) tokens = gw_wordpiece_encode(wordpiece, text);
    for (guint i = 0; i < tokens->len; i++)
        if (g_array_index(tokens, int, i) == wordpiece->unknown)
            return true;
    return false;
}
