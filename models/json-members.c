#include "json-members.h"

JsonObject *gw_json_parse(const char *text, gsize length)
{
    g_autoptr(JsonParser) parser = json_parser_new_immutable();
    if (length == 0 || !json_parser_load_from_data(parser, text, (gssize) length, nullptr))
        return nullptr;
    JsonNode *root = json_parser_get_root(parser);
    return root != nullptr && JSON_NODE_HOLDS_OBJECT(root) ? json_node_dup_object(root) : nullptr;
}

static JsonNode *get_member(JsonObject *object, const char *name, JsonNodeType type)
{
    JsonNode *node = object != nullptr ? json_object_get_member(object, name) : nullptr;
    return node != nullptr && json_node_get_node_type(node) == type ? node : nullptr;
}

JsonObject *gw_json_object(JsonObject *object, const char *name)
{
    JsonNode *node = get_member(object, name, JSON_NODE_OBJECT);
    return node != nullptr ? json_node_get_object(node) : nullptr;
}

const char *gw_json_string(JsonObject *object, const char *name)
{
    JsonNode *node = get_member(object, name, JSON_NODE_VALUE);
    return node != nullptr ? json_node_get_string(node) : nullptr;
}

double gw_json_number(JsonObject *object, const char *name)
{
    JsonNode *node = get_member(object, name, JSON_NODE_VALUE);
    return node != nullptr ? json_node_get_double(node) : 0;
}

int gw_json_numbers(JsonObject *object, const char *name, gint64 *numbers, guint capacity)
{
    JsonNode *node = get_member(object, name, JSON_NODE_ARRAY);
    JsonArray *array = node != nullptr ? json_node_get_array(node) : nullptr;
    if (array == nullptr || json_array_get_length(array) > capacity)
        return -1;
    for (guint i = 0; i < json_array_get_length(array); i++)
        numbers[i] = json_node_get_int(json_array_get_element(array, i));
    return (int) json_array_get_length(array);
}
