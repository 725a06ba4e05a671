/* What both programs do before anything else. */
#pragma once

/* Takes the user's locale and finds the translations, installed or in the build tree. */
void gw_set_up_process();
