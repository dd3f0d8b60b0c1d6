; A search calls `clifftop_tick` wherever it may stop. Every 256th call reads the clock, and once the
; time is due, calls the alarm: a Python function that may set `stop`, and returns the next wait in ms.

@ticks = internal global i32 0
@due = internal global double 0.0
@alarm = internal global ptr null

declare double @emscripten_get_now()

define void @clifftop_set_alarm(ptr %alarm) {
  store ptr %alarm, ptr @alarm
  store double 0.0, ptr @due
  ret void
}

define void @clifftop_tick() alwaysinline {
  %before = load i32, ptr @ticks
  %ticks = add i32 %before, 1
  store i32 %ticks, ptr @ticks
  %low = and i32 %ticks, 255
  %is_time = icmp eq i32 %low, 0
  br i1 %is_time, label %look, label %done
look:
  call void @read_the_clock()
  br label %done
done:
  ret void
}

define internal void @read_the_clock() cold noinline {
  %now = call double @emscripten_get_now()
  %due = load double, ptr @due
  %is_due = fcmp oge double %now, %due
  br i1 %is_due, label %ring, label %done
ring:
  %alarm = load ptr, ptr @alarm
  %wait = call double %alarm()
  %next = fadd double %now, %wait
  store double %next, ptr @due
  br label %done
done:
  ret void
}
