/* The whole simulator, compiled as one piece so that everything can be inlined. */
#include "lessons.h"
#include "references.h"
#include "self_play.h"
