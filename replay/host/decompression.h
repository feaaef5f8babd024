#pragma once

#include "replay/formats/open_log.h"
