#include "specimen-text.h"

#include "glyph-order.h"

#include <string.h>

constexpr int PARAGRAPH_BYTES = 2400;
constexpr int TITLE_LETTERS = 6;
constexpr int LINE_WORDS = 24;
constexpr int PARAGRAPH_WORDS = 200;

/* The first that a font can set leads its specimen. */
static const struct {
    const char *title, *line, *paragraph;
} passages[] = {
    {"永东国酬爱", "春眠不觉晓，处处闻啼鸟。夜来风雨声，花落知多少。",
     "好的字体让人忘记字体本身，只记得读过的句子。每一笔都有来处：横要平，竖要直，笔画之间留出"
     "呼吸的余地。设计的人花去许多日子，反复比较黑与白的分量，才让成千上万个字排在一起时，像一家"
     "人那样和睦。"},
    {"한글 글꼴", "다람쥐 헌 쳇바퀴에 타고파",
     "좋은 글꼴은 스스로를 드러내지 않고 읽는 사람을 문장 속으로 이끈다. 획의 굵기와 글자 사이의 "
     "빈 곳이 고르게 어울릴 때, 한 쪽의 글은 잘 짠 천처럼 보인다. "},
    {"あいうアイウ", "いろはにほへと ちりぬるを わかよたれそ つねならむ",
     "よいもじは、よむひとにきづかれないまま、ことばをしずかにはこびます。せんのふとさと、あいだの"
     "しろさがそろうと、ぶんしょうはきれいなぬののようにみえます。"},
    {"Hamburgefonstiv", "Grumpy wizards make toxic brew for the evil Queen and Jack.",
     "A typeface is judged by its words, and only then by its letters. Each shape must hold its "
     "own at a great size, yet vanish quietly into the line when the text is small. The white "
     "between the letters matters just as much as the black. When both are even, the page takes "
     "on a calm, woven texture, and the reader simply forgets that it was ever drawn. "},
    {"Αλφάβητο", "Ξεσκεπάζω την ψυχοφθόρα βδελυγμία.",
     "Μια γραμματοσειρά κρίνεται από τις λέξεις της. Όταν το λευκό και το μαύρο ισορροπούν, η "
     "σελίδα ησυχάζει και ο αναγνώστης ξεχνά τα γράμματα. "},
    {"Азбука", "Съешь же ещё этих мягких французских булок да выпей чаю.",
     "О шрифте судят по словам, а уже потом по буквам. Когда белое и чёрное уравновешены, "
     "страница становится спокойной, и читатель забывает о форме знаков. "},
};

/* nullptr unless @font has every letter and figure of @text. Other signs that it lacks are left
 * out.
 */
static char *spell(const GwFont *font, const char *text)
{
    g_autoptr(GString) spelt = g_string_new(nullptr);
    for (; *text != '\0'; text = g_utf8_next_char(text)) {
        gunichar character = g_utf8_get_char(text);
        if (gw_font_find_id(font, character) != 0)
            g_string_append_unichar(spelt, character);
        else if (g_unichar_isalnum(character))
            return nullptr;
    }
    return g_string_free(g_steal_pointer(&spelt), false);
}

/* The words of @text that @font can spell, or nullptr if they make up less than half of it. */
static char *spell_words(const GwFont *font, const char *text)
{
    g_auto(GStrv) words = g_strsplit(text, " ", -1);
    g_autoptr(GString) spelt = g_string_new(nullptr);
    for (GStrv word = words; *word != nullptr; word++) {
        g_autofree char *spaced = g_strconcat(spelt->len > 0 ? " " : "", *word, nullptr);
        g_autofree char *kept = spell(font, spaced);
        g_string_append(spelt, kept != nullptr ? kept : "");
    }
    return 2 * spelt->len >= strlen(text) ? g_string_free(g_steal_pointer(&spelt), false) : nullptr;
}

static char *spell_in_any_case(const GwFont *font, const char *text)
{
    g_autofree char *upper = g_utf8_strup(text, -1), *lower = g_utf8_strdown(text, -1);
    const char *forms[] = {text, upper, lower};
    char *spelt = nullptr;
    for (gsize i = 0; spelt == nullptr && i < G_N_ELEMENTS(forms); i++)
        spelt = spell_words(font, forms[i]);
    return spelt;
}

/* Letters without accents rank highest, and what cannot stand alone has no rank. */
static int rank(gunichar character)
{
    gunichar base = 0, accent = 0;
    if (!g_unichar_isgraph(character) || g_unichar_ismark(character))
        return 0;
    if (!g_unichar_isalpha(character))
        return 1;
    bool has_accent = g_unichar_decompose(character, &base, &accent) && g_unichar_ismark(accent);
    return has_accent ? 2 : 3;
}

/* The characters of the highest rank, from the script that has most of them. */
static GArray *list_letters(const GwFont *font)
{
    guint counts[G_MAXUINT8 + 1][4] = {};
    guint8 best_script = 0;
    int best_rank = 1;
    for (guint id = 1; id < gw_font_count_glyphs(font); id++) {
        gunichar character = gw_font_get_glyph(font, id)->character;
        guint8 script = g_unichar_get_script(character);
        int its_rank = rank(character);
        guint count = ++counts[script][its_rank];
        if (its_rank > best_rank ||
            (its_rank == best_rank && count > counts[best_script][best_rank])) {
            best_script = script;
            best_rank = its_rank;
        }
    }
    GArray *letters = g_array_new(false, false, sizeof(gunichar));
    for (guint id = 1; id < gw_font_count_glyphs(font); id++) {
        gunichar character = gw_font_get_glyph(font, id)->character;
        if (rank(character) == best_rank && (guint8) g_unichar_get_script(character) == best_script)
            g_array_append_val(letters, character);
    }
    return letters;
}

/* Favours small letters within a word, and vowels in every other place. */
static gunichar pick_letter(const GArray *letters, GRand *rand, int place)
{
    gunichar letter = 0;
    for (int attempt = 0; attempt < 12; attempt++) {
        letter = g_array_index(letters, gunichar, g_rand_int_range(rand, 0, (int) letters->len));
        bool is_vowel = g_utf8_strchr("aeiouAEIOU", -1, letter) != nullptr;
        if ((place == 0 || !g_unichar_isupper(letter)) && (is_vowel == place % 2 || attempt > 5))
            break;
    }
    return letter;
}

/* For a font with too few letters for any real sentence. */
static char *invent_words(const GwFont *font, const GArray *letters, int n_words)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(n_words);
    GString *text = g_string_new(nullptr);
    for (int word = 0; letters->len > 0 && word < n_words; word++) {
        gunichar letter = 0;
        for (int place = 0, length = g_rand_int_range(rand, 3, 8); place < length; place++)
            g_string_append_unichar(text, letter = pick_letter(letters, rand, place));
        if (!gw_character_is_full_width(letter) && gw_font_find_id(font, ' ') != 0)
            g_string_append_c(text, ' ');
    }
    return g_string_free(text, false);
}

static char *spell_family(const GwFont *font)
{
    g_autofree char *name = spell_in_any_case(font, font->info.family);
    bool is_whole =
        name != nullptr && g_utf8_strlen(name, -1) == g_utf8_strlen(font->info.family, -1);
    return is_whole ? g_steal_pointer(&name) : nullptr;
}

static char *repeat(const char *passage)
{
    GString *text = g_string_new(passage);
    while (text->len < PARAGRAPH_BYTES)
        g_string_append(text, passage);
    return g_string_free(text, false);
}

GwSpecimenText *gw_specimen_text_new(const GwFont *font)
{
    GwSpecimenText *text = g_new0(GwSpecimenText, 1);
    text->title = spell_family(font);
    g_autoptr(GStrvBuilder) lines = g_strv_builder_new();
    for (gsize i = 0; i < G_N_ELEMENTS(passages); i++) {
        g_autofree char *line = spell_in_any_case(font, passages[i].line);
        g_autofree char *paragraph = spell_in_any_case(font, passages[i].paragraph);
        if (line == nullptr || paragraph == nullptr)
            continue;
        g_strv_builder_add(lines, line);
        if (text->paragraph == nullptr)
            text->paragraph = repeat(paragraph);
        if (text->title == nullptr)
            text->title = spell_in_any_case(font, passages[i].title);
    }

    g_autoptr(GArray) letters = list_letters(font);
    if (text->paragraph == nullptr) {
        g_autofree char *line = invent_words(font, letters, LINE_WORDS);
        g_strv_builder_add(lines, line);
        text->paragraph = invent_words(font, letters, PARAGRAPH_WORDS);
    }
    if (text->title == nullptr) {
        GString *title = g_string_new(nullptr);
        for (guint i = 0; i < MIN(letters->len, TITLE_LETTERS); i++)
            g_string_append_unichar(title, g_array_index(letters, gunichar, i));
        text->title = g_string_free(title, false);
    }
    text->lines = g_strv_builder_end(lines);
    return text;
}

void gw_specimen_text_free(GwSpecimenText *text)
{
    g_free(text->title);
    g_strfreev(text->lines);
    g_free(text->paragraph);
    g_free(text);
}
