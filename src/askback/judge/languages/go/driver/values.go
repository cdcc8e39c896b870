package driver

import (
	"encoding/json"
	"math"
	"reflect"
	"strconv"
	"strings"
	"unsafe"
)

const longestAnswer = 16 << 20

// A reader makes arguments of whatever types the learner's function declares.
type reader struct {
	links   []string
	rows    []any
	nodes   []reflect.Value
	origins map[unsafe.Pointer]int // the row of each of those
}

func (r *reader) arguments(types []reflect.Type, plains []any) []reflect.Value {
	values := make([]reflect.Value, len(types))
	for at, kind := range types {
		values[at] = reflect.New(kind).Elem()
		r.fill(values[at], plains[at])
	}
	return values
}

func (r *reader) fill(v reflect.Value, plain any) {
	switch plain := plain.(type) {
	case bool:
		v.SetBool(plain)
	case string:
		if v.Kind() == reflect.String {
			v.SetString(plain)
		} else {
			v.SetUint(uint64([]rune(plain)[0]))
		}
	case []any:
		r.fillAll(v, plain)
	case json.Number:
		switch {
		case v.CanInt():
			v.SetInt(integer(plain))
		case v.CanUint():
			v.SetUint(uint64(integer(plain)))
		case v.CanFloat():
			number, _ := plain.Float64()
			v.SetFloat(number)
		case integer(plain) >= 0:
			v.Set(r.node(v.Type(), integer(plain)))
		}
	}
}

// fillAll takes a struct, such as an Interval, for a list of its fields.
func (r *reader) fillAll(v reflect.Value, plains []any) {
	switch v.Kind() {
	case reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		v = v.Elem()
	case reflect.Slice:
		v.Set(reflect.MakeSlice(v.Type(), len(plains), len(plains)))
	}
	for at, plain := range plains {
		if v.Kind() == reflect.Struct {
			r.fill(settable(v.Field(at)), plain)
		} else {
			r.fill(v.Index(at), plain)
		}
	}
}

// node makes the whole table when its first row is asked for.
func (r *reader) node(pointer reflect.Type, row int64) reflect.Value {
	if r.nodes == nil {
		r.origins = make(map[unsafe.Pointer]int, len(r.rows))
		for at := range r.rows {
			r.nodes = append(r.nodes, reflect.New(pointer.Elem()))
			r.origins[r.nodes[at].UnsafePointer()] = at
		}
		fields := nodeFields(pointer.Elem(), r.links)
		for at, node := range r.nodes {
			cells := r.rows[at].([]any)
			for column, index := range fields {
				if field := settable(node.Elem().Field(index)); field.Kind() == reflect.Slice {
					r.fill(field, cells[column:])
				} else {
					r.fill(field, cells[column])
				}
			}
		}
	}
	return r.nodes[row]
}

// nodeFields finds a node's value, which is its first integer, and then its links.
func nodeFields(node reflect.Type, links []string) []int {
	fields := make([]int, 1+len(links))
	for at := node.NumField() - 1; at >= 0; at-- {
		field := node.Field(at)
		if reflect.Zero(field.Type).CanInt() {
			fields[0] = at
		}
		for column, link := range links {
			if strings.EqualFold(field.Name, link) {
				fields[1+column] = at
			}
		}
	}
	return fields
}

// settable reaches a field even if its name is in lower case.
func settable(field reflect.Value) reflect.Value {
	return reflect.NewAt(field.Type(), unsafe.Pointer(field.UnsafeAddr())).Elem()
}

func integer(plain any) int64 {
	number, _ := plain.(json.Number).Int64()
	return number
}

// A writer makes a reply. encoding/json would turn bytes into base64, and refuse NaN.
type writer struct {
	links []string
	given *reader
	text  []byte
	met   []reflect.Value // nodes, in the order of their rows
	rows  map[unsafe.Pointer]int
}

func (w *writer) add(text string) {
	if w.text = append(w.text, text...); len(w.text) > longestAnswer {
		stop("memory", "returned an answer too large to read")
	}
}

func (w *writer) integer(number int64) { w.text = strconv.AppendInt(w.text, number, 10) }

func (w *writer) quoted(text string) {
	encoded, _ := json.Marshal(text)
	w.add(string(encoded))
}

func (w *writer) list(length int, item func(at int)) {
	w.add("[")
	for at := 0; at < length; at++ {
		if at > 0 {
			w.add(",")
		}
		item(at)
	}
	w.add("]")
}

func (w *writer) result(results []reflect.Value) {
	if len(results) == 0 {
		w.add("null")
	} else {
		w.value(results[0])
	}
}

func (w *writer) value(v reflect.Value) {
	switch kind := v.Kind(); {
	case kind == reflect.Bool:
		w.add(strconv.FormatBool(v.Bool()))
	case kind == reflect.String:
		w.quoted(v.String())
	case kind == reflect.Uint8:
		w.quoted(string(rune(v.Uint())))
	case v.CanInt():
		w.integer(v.Int())
	case v.CanUint():
		w.add(strconv.FormatUint(v.Uint(), 10))
	case v.CanFloat() && math.IsInf(v.Float(), 0):
		w.add(strings.TrimPrefix(strconv.FormatFloat(v.Float(), 'e', -1, 64), "+") + "inity")
	case v.CanFloat():
		w.add(strconv.FormatFloat(v.Float(), 'e', -1, 64))
	case kind == reflect.Struct:
		w.list(v.NumField(), func(at int) { w.value(v.Field(at)) })
	case kind == reflect.Pointer && len(w.links) > 0:
		w.integer(int64(w.row(v)))
	case kind == reflect.Pointer:
		w.value(v.Elem())
	case kind == reflect.Slice || kind == reflect.Array:
		w.list(v.Len(), func(at int) { w.value(v.Index(at)) })
	default:
		w.add("null")
	}
}

func (w *writer) row(node reflect.Value) int {
	if node.IsNil() {
		return -1
	}
	if w.rows == nil {
		w.rows = map[unsafe.Pointer]int{}
	}
	row, known := w.rows[node.UnsafePointer()]
	if !known {
		row = len(w.met)
		w.rows[node.UnsafePointer()], w.met = row, append(w.met, node)
	}
	return row
}

// nodes writes those that were met, and so meets those that they lead to.
func (w *writer) nodes() {
	var fields []int
	w.add("[")
	for at := 0; at < len(w.met); at++ {
		node := w.met[at]
		if at == 0 {
			fields = nodeFields(node.Type().Elem(), w.links)
		} else {
			w.add(",")
		}
		origin, given := w.given.origins[node.UnsafePointer()]
		if !given {
			origin = -1
		}
		w.add("[")
		w.integer(int64(origin))
		for _, index := range fields {
			w.cells(node.Elem().Field(index))
		}
		w.add("]")
	}
	w.add("]")
}

func (w *writer) cells(field reflect.Value) {
	if field.Kind() != reflect.Slice {
		w.add(",")
		w.value(field)
		return
	}
	for at := 0; at < field.Len(); at++ {
		w.cells(field.Index(at))
	}
}
