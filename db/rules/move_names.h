#include "db/rules/format.h"
