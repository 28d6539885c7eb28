#include "common/tool.h"
