0 down key:W
9.5 up key:W
20 set axis:LeftX 0.5
25 set stick:Left 0.3 0.4
30 move 3 -2
40 wheel 0 1
50 focus off
60 unplug pad0
70 push driving
80 target hero 12.5 3
90 shake 0.6
95 resize 1280 720
100 frame
200 end
