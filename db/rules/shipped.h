#include "db/rules/parse.h"
