/** @file
 *  All of gridgames. Each header below also stands alone.
 */
#ifndef GRIDGAMES_GRIDGAMES_H
#define GRIDGAMES_GRIDGAMES_H

#include "2048.h"
#include "2048_batch.h"
#include "2048_network.h"
#include "2048_solver.h"
#include "batch.h"
#include "core.h"
#include "event.h"
#include "game.h"
#include "match3.h"
#include "match3_solver.h"
#include "mines.h"
#include "mines_solver.h"
#include "replay.h"

#endif
