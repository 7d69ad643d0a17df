### The English text of snapdoku. The syntax is Fluent's: https://projectfluent.org/fluent/guide/

## Lists. $head is the list so far.

list-comma = { $head }, { $next }
list-and = { $head } and { $last }
list-or = { $head } or { $last }
list-more = { $count } more

## Houses

house-box = box { $number }
house-row = row { $number }
house-column = column { $number }
