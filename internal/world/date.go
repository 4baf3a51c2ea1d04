package world

import (
	"fmt"
	"time"
)

// A Date is a day written as 2026-10-09, so dates sort as text. The empty date has not come yet.
type Date string

// Today is fixed, so that every run sees the same world.
const Today Date = "2026-10-09"

const holiday Date = "2026-10-12"

// UnmarshalText refuses what is no date.
func (d *Date) UnmarshalText(text []byte) error {
	if _, err := time.Parse(time.DateOnly, string(text)); err != nil {
		return fmt.Errorf("%q is not a date; write it like %s", text, Today)
	}
	*d = Date(text)
	return nil
}

func (d Date) time() time.Time {
	t, _ := time.Parse(time.DateOnly, string(d)) // checked when it was read
	return t
}

// Weekday names the day of the week.
func (d Date) Weekday() time.Weekday { return d.time().Weekday() }

func (d Date) nextBusinessDay() Date {
	for t := d.time().AddDate(0, 0, 1); ; t = t.AddDate(0, 0, 1) {
		next := Date(t.Format(time.DateOnly))
		if t.Weekday() != time.Saturday && t.Weekday() != time.Sunday && next != holiday {
			return next
		}
	}
}

// AddBusinessDays skips weekends and the holiday.
func (d Date) AddBusinessDays(n int) Date {
	for range n {
		d = d.nextBusinessDay()
	}
	return d
}

// BusinessDaysUntil counts the business days after d, up to and including end.
func (d Date) BusinessDaysUntil(end Date) int {
	n := 0
	for d = d.nextBusinessDay(); d <= end; d = d.nextBusinessDay() {
		n++
	}
	return n
}

// DaysUntil counts calendar days.
func (d Date) DaysUntil(end Date) int { return int(end.time().Sub(d.time()).Hours() / 24) }
