#include "svg-limits.h"

#include "kind.h"
#include "refusal.h"

/* Each letter is drawn by itself, and each drawing visits every copy. */
constexpr int MAX_COPIES = 100000;
constexpr int MAX_DEPTH = 256;

/* Of SVGs that are pictures in each other. */
constexpr int MAX_NESTING = 3;

typedef struct {
    GHashTable *by_id;
    GHashTable *open; /* the elements that are being copied, which a loop would meet again */
    int copies;
} Census;

static bool visit(Census *census, xmlNode *element, int depth)
{
    census->copies += g_hash_table_size(census->open) > 0;
    if (census->copies > MAX_COPIES || depth > MAX_DEPTH)
        return false;
    const char *link = gw_svg_element_is(element, "use") ? gw_svg_get(element, "href") : "";
    xmlNode *original = *link == '#' ? g_hash_table_lookup(census->by_id, link + 1) : nullptr;
    if (original != nullptr && g_hash_table_add(census->open, original)) {
        if (!visit(census, original, depth + 1))
            return false;
        g_hash_table_remove(census->open, original);
    }
    for (xmlNode *child = xmlFirstElementChild(element); child != nullptr;
         child = xmlNextElementSibling(child))
        if (!visit(census, child, depth + 1))
            return false;
    return true;
}

static bool check_copies(xmlNode *root, GError **error)
{
    g_autoptr(GHashTable) by_id = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) open = g_hash_table_new(nullptr, nullptr);
    for (xmlNode *element = root; element != nullptr; element = gw_svg_next(element)) {
        const char *id = gw_svg_get(element, "id");
        if (*id != '\0' && !g_hash_table_contains(by_id, id))
            g_hash_table_insert(by_id, (char *) id, element);
    }
    return visit(&(Census){by_id, open}, root, 0) || gw_refuse_intricate(error);
}

/* The contents of a data: URI, or nullptr. */
static GBytes *unpack_uri(const char *uri)
{
    uri += strspn(uri, " \t\r\n");
    const char *comma = g_ascii_strncasecmp(uri, "data:", 5) == 0 ? strchr(uri, ',') : nullptr;
    g_autoptr(GBytes) data =
        comma != nullptr ? g_uri_unescape_bytes(comma + 1, -1, nullptr, nullptr) : nullptr;
    if (data == nullptr || g_strstr_len(uri, comma - uri, "base64") == nullptr)
        return g_steal_pointer(&data);
    gsize size = g_bytes_get_size(data);
    guchar *decoded = g_malloc(size / 4 * 3 + 3);
    if (size > 0)
        size = g_base64_decode_step(g_bytes_get_data(data, nullptr), size, decoded, &(int){},
                                    &(guint){});
    return g_bytes_new_take(decoded, size);
}

static bool check(xmlDoc *document, int nesting, GError **error);

static bool check_picture(GBytes *picture, int nesting, GError **error)
{
    if (!gw_bytes_are_svg(picture))
        return gw_check_embedded_picture(picture, error);
    if (nesting == MAX_NESTING)
        return gw_refuse_intricate(error);
    g_autoptr(xmlDoc) inner = gw_svg_parse(picture, error);
    return inner != nullptr && check(inner, nesting + 1, error);
}

static bool check(xmlDoc *document, int nesting, GError **error)
{
    xmlNode *root = xmlDocGetRootElement(document);
    for (xmlNode *element = root; element != nullptr; element = gw_svg_next(element)) {
        g_autoptr(GBytes) picture = unpack_uri(gw_svg_get(element, "href"));
        if (picture != nullptr && !check_picture(picture, nesting, error))
            return false;
    }
    return check_copies(root, error);
}

bool gw_svg_check_limits(xmlDoc *document, GError **error)
{
    return check(document, 0, error);
}
