#include "every_feature.hpp"

namespace panbar::test {

std::string_view tape_of_every_feature() {
    return R"(
# Cameras of every kind, which all step whether or not they are shown.
0 world up=y
0 resize 1283 721
0 add target boss
0 add output inset zoom=7 pixel_snap=on resolution=320,180
0 resize 401 303 at 17 9 output=inset
0 edit camera chase bounds=-31,-23,71,53 roll=3.7 follow.dead_zone=0.43,0.41,0.11,0.13 follow.damping=6.1,4.3 follow.lookahead=0.27,0.1 follow.snap_distance=23 handheld=on
0 add camera crowd output=inset group.members=2 group.members[0].target=hero group.members[1].target=boss group.members[1].radius=1.7
0 add camera walled priority=-2 zoom=97 follow.target=hero follow.hard_limit=0.1,0.1,0.8,0.8 confine.polygon=-19,-11,23,-13,29,17,3,9,-17,19 blend.keys=0.2,0.7,0.6,0.9
0 add camera orbit priority=-2 fov=57 orbit.target=hero orbit.recenter.wait=0.05 collision.radius=0.3 blend.swing=on blend.curve=in_out_sine
0 add camera arm priority=-2 fov=71 arm.target=boss arm.damping=9,7,5 arm.behind_target=on blends_from=1 blends_from[0].camera=orbit blends_from[0].curve=out_elastic blends_from[0].carry_velocity=on
0 add camera dolly priority=-2 fov=33 rail.points=-9,2,7,1,3,11,8,5,3,13,1,-6 rail.target=hero compose.target=hero time_domain=game
0 add camera drone priority=-2 fov=49 offset_follow.target=boss offset_follow.offset=1,4,7 offset_follow.axes=heading look_at.damping=5,7 confine.box=-9,0,-9,19,6,19
0 add camera team priority=-2 fov=45 pitch=-21 group.members=2 group.members[0].target=hero group.members[1].target=boss group.members[1].weight=0.3
0 add camera seat priority=-2 fov=83 ride=boss position=0.1,1.3,0.2 yaw=11
0 add zone aura camera=walled target=hero ride=boss box=-2,-2,-2,4,4,4 angle=31 zoom=61
0 target hero 0.1 0.3
0 target boss 9.7 1.1 -3.3 facing 13 -7 3

# Keys, chords, triggers and contexts.
3.141593 down key:S
17 down key:D
23 up key:S
29 down key:Space
31 repeat key:Space
77 up key:Space
79 up key:D
83 down key:Q
89 up key:Q
97 down key:Q
101 up key:Q
103 push driving
107 down key:Enter
108 down key:Ctrl+S
108.5 up key:Ctrl+S
109 down key:Ctrl+char:Z
113 up key:Ctrl+char:Z
127 down key:E
131 up key:E
137 down key:G
139 up key:G
149 down mouse:Left taken
151 up mouse:Left
157 up key:Enter
163 pop driving
167 down mouse:Left
170 target hero 7.3 -2.9 facing 17

# The mouse, pads and joysticks.
173 density 1.5 1.5
179 cursor 401.25 233.5
181 pointer 410 230
183 pointer 417.5 221
191 wheel 0 1.25
193 wheel 0.3 -0.7 trackpad
197 look sensitivity=1.3 invert_y=on
197 down mouse:Middle
198 pointer 391 244.7
198.5 up mouse:Middle
199 mouse captured
201 recenter
203 move 900 0
211 move 13.7 -5.1
223 set stick:Left 0.31 -0.77
227 set stick:Right -0.59 0.43
229 set axis:RightTrigger 0.37 bipolar
233 device joy0 name="Ace Stick" model=ace serial=7
233 plug joy0
239 set joy0:Axis4 -0.61
241 down joy0:Hat1Up
251 down joy0:Button3
257 up joy0:Button3
263 down joy0:Button159
269 devices pad1 player=1
271 down pad1:B
277 up pad1:B
281 up mouse:Left
283 vehicle tank/gunner
293 screen menu
300 target boss -1.3 0.7 2.1 facing 171 23 -41

# The game's calls to the Input.
307 bind jump key:F, pad:LB+A
311 down pad:LB+A
313 mirror on
317 inject look 0.013 -0.029
331 force throttle 0.41
337 unforce throttle
347 haptics strength=0.7
349 looking off
353 looking on
357 down key:T
358 up key:T
359 typing on
361 down key:Ctrl+V
363 up key:Ctrl+V
367 text "héllo"
373 compose "に" caret=1
379 composing "ほ"
383 typing off
389 timescale 0.37
397 hitstop 11.3
400 target hero -6.1 5.9 facing -71
419 pause on
433 pause off
439 skip 7.7
443 timescale 1.3
449 unplug joy0
457 focus off
461 focus on
463 overflow

# Blends, zones and shake.
467 shake 0.83
467 shake 0.4 output=inset
479 impulse position=-3,4,1 push=0.7,-0.3,0.2 time=0.3
487 blend orbit 83
491 aim orbit 37 -19
499 aim_ahead orbit 1.1 0.3
503 hit 2.9
503 at
541 blend arm 97
587 aim arm -143 29 5
600 target hero -1.1 0.9 1.7
600 target hero -0.7 1.3 1.9
601 blend dolly 61
641 stop
659 cut drone
677 edit camera drone 53 fov=63 offset_follow.damping=3
701 teleport boss 4.3 2.3 -7.9 facing 0.1 0.7 -0.1 0.7
719 blend team 41
761 origin 100000.3 0 -70000.7
769 blend seat 37
809 accessibility shake_scale=0.6
811 release 59
821 zone arena off
823 edit zone aura priority=3 box=-30,-30,-30,60,60,60
839 priority wide 7
853 snap wide
877 camera wide off
881 edit output inset whole_scale=off
900 target hero -99991.7 -3.1 70000.9
900 target boss -99997.1 0.3 69995.3 facing -29
907 resume
911 update
919 remove zone aura
929 remove camera crowd
937 remove output inset
941 remove target boss

# The gyro, flick stick, touch, rumble and joining.
947 accelerometer pad2 1.3 9.1 -3.1
953 gyro pad2 37.1 -113.7 9.3 4.1
957 gyro pad2 1.3 2.9 -0.7 4.1
967 down pad2:B
971 gyro pad2 41 17 -23 14
977 up pad2:B
983 calibrate
991 set stick2:Right 0.83 0.53
1009 set stick2:Right 0.31 0.95
1013 rumble low=0.7 high=0.3 length=0.17 attack=0.03 fade=0.11 channel=2
1019 window 855 481
1021 touch sticks=1 buttons=1 slop=7
1031 finger down 3 101.3 397.7
1033 finger move 3 131.9 371.1
1039 finger down 5 431.1 97.3
1049 finger move 5 467.7 131.9
1051 finger down 8 613.3 211.7
1061 finger move 8 587.9 283.1
1063 finger cancel 8
1069 finger up 5 467.7 131.9
1087 finger down 9 751 401
1091 finger up 9 751 401
1093 pinch 1.17
1097 rumble stop 2
1103 devices player=1
1109 joining on
1117 down pad5:A
1123 unplug pad5
1151 plug pad5
1200 end
)";
}

}  // namespace panbar::test
