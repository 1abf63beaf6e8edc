#pragma once

// Everything in `panbar::panbar` that a game uses from day to day. A back end has its own header,
// and so do tapes, maps and the editor's tools.

#include <panbar/camera/viewport.hpp>
#include <panbar/controls/clicks.hpp>
#include <panbar/controls/fly_control.hpp>
#include <panbar/controls/orbit_control.hpp>
#include <panbar/controls/pan_zoom_control.hpp>
#include <panbar/controls/player_view.hpp>
#include <panbar/director/director.hpp>
#include <panbar/director/sequence.hpp>
#include <panbar/input/capture.hpp>
#include <panbar/input/channel.hpp>
#include <panbar/input/input.hpp>
#include <panbar/input/names.hpp>
#include <panbar/input/presets.hpp>
#include <panbar/input/prompts.hpp>
#include <panbar/input/saved_settings.hpp>
#include <panbar/input/steps.hpp>
