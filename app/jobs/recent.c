#include "recent.h"

void gw_recent_free(GwRecent *recent)
{
    g_free(recent);
}
GPtrArray *gw_list_recent(void)
{
    return g_ptr_array_new();
}
void gw_forget_recent(const char *path)
{
}
GPtrArray *gw_list_abandoned(void)
{
    return g_ptr_array_new();
}
void gw_discard_abandoned(const char *copy)
{
}
