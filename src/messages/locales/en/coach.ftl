
## The coach
##
## A house is a row, column or box, and arrives as a name such as "row 3". Two cells "see" each
## other if they share a house. $cell is a name such as "r3c4". $cells and $digits are lists, and
## $count is the length of $cells unless a comment says otherwise.

## English grammar. These are used only by other messages, and share their arguments.

hint-a-digit =
    { $digit ->
        [8] an 8
       *[other] a { $digit }
    }
# The size of a pattern, spelt out so that it is not mistaken for a digit.
hint-size =
    { $size ->
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
        [9] nine
       *[other] { $size }
    }
hint-cells-see =
    { $count ->
        [one] Cell { $cells } sees
       *[other] Cells { $cells } see
    }
hint-cells-are-not =
    { $count ->
        [one] { $cells } is not { $digit }
       *[other] { $cells } are not { $digit }
    }
coach-cells-left =
    { $count ->
        [one] 1 cell to go.
       *[other] { $count } cells to go.
    }

## Noun phrases and lists, which the sentences below take as arguments

# Joins two whole sentences.
hint-sentences = { $head } { $next }
# Ends a list whose items contain "and" or "or" themselves.
hint-list-and = { $head }, and { $last }
hint-rows = rows { $numbers }
hint-columns = columns { $numbers }
hint-located-box =
    { $house } ({ $position ->
        [top-left] top left
        [top] top middle
        [top-right] top right
        [left] middle left
       *[centre] centre
        [right] middle right
        [bottom-left] bottom left
        [bottom] bottom middle
        [bottom-right] bottom right
    })
# A house with one of its cells, or a cell with one of its houses.
hint-with-detail = { $item } ({ $detail })
# The candidate $digit in all of $cells. Lists of these arrive as $candidates.
hint-digit-in-each =
    { $count ->
        [one] the { $digit } in { $cells }
       *[other] the { $digit }s in { $cells }
    }
# $digit in one of $cells. One of these arrives as $place, and a list as $places.
hint-digit-in-one-of = { hint-a-digit } in { $cells }
# A group of cells that the board marks with $letter.
hint-set = set { $letter } ({ $digits } in { $cells })

## The pages of a hint. $text is one or more whole sentences.

hint-look = Look at { $houses }.
hint-titled = { $technique }: { $text }
hint-numbered = Step { $number } of { $count }, { $technique }: { $text }
hint-stage = Link { $number } of { $count }: { $text }
# Eureka is the name of a notation for chains.
hint-eureka = In Eureka notation: { $notation }
hint-more-steps =
    { $count ->
        [one] Placing a digit takes 1 more step: { $techniques }.
       *[other] Placing a digit takes { $count } more steps: { $techniques }.
    }
hint-mistake-count =
    { $count ->
        [one] You have 1 mistake to fix first.
       *[other] You have { $count } mistakes to fix first.
    }
hint-note-mistake-count =
    { $count ->
        [one] You have 1 mistake in your notes to fix first.
       *[other] You have { $count } mistakes in your notes to fix first.
    }
hint-solve-others-first =
    { $count ->
        [one] Before you can solve { $cell }, you need to solve { $cells }.
       *[other] Before you can solve { $cell }, you need to solve { $cells }, in that order.
    }
hint-cell-is-clue = Cell { $cell } is a clue, so there is nothing to work out.
hint-unknown-technique = Hints use no technique of that name. The families are { $families }. See docs/techniques.md for every name.

## Placing a digit. Each reason follows hint-place.

# $row and $column spell out the cell's name, for players who have not met the notation.
hint-place = Put { hint-a-digit } in { $cell } ({ $row }, { $column }).
hint-last-cell = It is the last empty cell in { $house }, and { $digit } is the missing digit.
hint-only-place = It is the only place left for { hint-a-digit } in { $house }.
hint-leaves-one-place = That leaves { $cell } as the only place for { hint-a-digit } in { $house }.
# $houses is like "row 3 (r3c4) and column 1 (r7c1)".
hint-blockers = There is already { hint-a-digit } in { $houses }.
hint-only-digit = No other digit fits there.
hint-house-has =
    { $kind ->
        [row] Its row already contains { $digits }.
        [column] Its column already contains { $digits }.
       *[box] Its box already contains { $digits }.
    }
hint-digits-ruled-out = We have already ruled out { $digits } there.
hint-guess = This is a guess that was checked against the solution, because none of the techniques finds a move here.

## Sentences that many eliminations share

hint-recall = We have already ruled out { $candidates }.
hint-cannot-be = So { $cells } cannot be { $digits }.
hint-rules-out = This rules out { $candidates }.
hint-cell-options = Cell { $cell } can only be { $digits }.
hint-places-in-house = In { $house }, the { $digit } can only go in { $cells }.
hint-suppose = Suppose that { $cell } is { $digit }.
hint-there-is = There must be { $place }.
hint-either-way = Either way, there is { $places }.
hint-in-every-case = In every case, there is { $place }.
# $places is the number of cells that the previous sentence named.
hint-sees-all =
    { $places ->
        [1] { hint-cells-see } that cell.
        [2] { hint-cells-see } both of them.
       *[other] { hint-cells-see } all of them.
    }
hint-sees-every-place = A cell that sees every place for one of these digits cannot hold that digit.
# $peers is like "r1c5 (row 1) or r5c2 (column 2)".
hint-cannot-repeat = Cell { $cell } cannot hold the same digit as { $peers }.

## Intersections, subsets and fish. A fish's digit is confined to $covers within $bases.

hint-intersection = Whichever cell it goes in, the { $digit } in { $base } is also the { $digit } in { $cover }.
hint-naked-subset = Cells { $cells } can hold only { $digits }. These { hint-size } cells use up those { hint-size } digits, which then cannot go anywhere else in { $houses }.
hint-hidden-subset = In { $house }, the digits { $digits } can only go in { $cells }. These { hint-size } digits fill those { hint-size } cells, leaving no room for any other digit.
hint-fish = Each of { $bases } needs { hint-a-digit }, and has room for it only in { $covers }. Those { hint-size } { $digit }s are the only ones that { $covers } can have.
# $count is the number of $fins. $cells are the cells that lose the digit.
hint-finned-fish =
    Each of { $bases } needs { hint-a-digit }. { $count ->
        [one] Apart from { $fins } (the fin), they have room for it only in { $covers }. If the fin is { $digit }, no other cell in { $fin_box } can be.
       *[other] Apart from { $fins } (the fins), they have room for it only in { $covers }. If a fin is { $digit }, no other cell in { $fin_box } can be.
    } Otherwise, { $covers } get their { $digit }s from { $bases }. Both cases affect { $cells }.
hint-dual-fish =
    { $count ->
        [one] The same argument works with { $covers } and the fin { $fins }.
       *[other] The same argument works with { $covers } and the fins { $fins }.
    }

## Turbots, wings and almost locked sets

hint-turbot = Since { $cells } are both in { $house }, they cannot both be { $digit }. That puts { $place }.
hint-dual-chain = The same argument puts { $place }.
# "It" is the cell of the previous sentence, and $case is one of its digits. $cell can hold $options.
hint-wing-case = If it is { $case }, then { $cell } ({ $options }) must be { $digit }.
hint-remote-pair = Cells { $cells } are all { $digits }, and each sees the next, so the two digits alternate. One fills colour A ({ $odd }), and the other fills colour B ({ $even }).
hint-als = Set { $letter } ({ $cells }) can hold only { $digits }, which is one digit more than it has cells.
# "The two" are the sets or cells of the previous two sentences.
hint-als-pair = Their { $digit }s all see each other, so one of the two has no { $digit } and must use all its other digits.
hint-als-loop = Their { $digit }s all see each other, and so do their { $other }s. Neither can do without both digits, so one takes the { $digit }, the other takes the { $other }, and each uses all its other digits. A cell that sees every place for one of these digits cannot hold that digit.
# $core, $line_set and $box_set are each a hint-set.
hint-sue-de-coq = Start with { $core }. It shares { $line } with { $line_set }, and { $core_box } with { $box_set }. Since no house can repeat a digit, these { hint-size } cells have just enough digits to fill them, and must use every one.
hint-sue-de-coq-house = In { $house }, they use up { $digits }.

## Colouring. The board labels the colours A to D. $first and $second are the cells of two colours.

hint-colours = Wherever a house has exactly two places for the { $digit }, give them opposite colours: A ({ $first }) and B ({ $second }). One colour is all { $digit }s, and the other has none.
hint-more-colours = The same goes for C ({ $first }) and D ({ $second }).
hint-sees-both-colours = { hint-cells-see } both of these colours.
# $clashing is like "A and C", and $others like "B or D".
hint-colours-clash = Colours { $clashing } clash because { $cell } sees { $peer }, so { $others } has the { $digit }s.
hint-colour-wrap = Colour A cannot have the { $digit }s, because { $cell } sees { $peer }.
hint-multi-colour-wrap = Colour A clashes with both C ({ $cell } sees { $peer }) and D ({ $other_cell } sees { $other_peer }).

## Uniqueness

hint-deadly-pattern = If { $cells } held only { $digits }, the two digits could be swapped, and the puzzle would have two solutions.
# $rest is a list of candidates, which would complete the rectangle.
hint-avoidable-rectangle = The digits in { $cells } are entries, not clues. With { $rest }, the two digits of this rectangle could be swapped, and the puzzle would have two solutions.
# $extras is a list of candidates.
hint-bug = Without { $extras }, every empty cell would have two digits left, and every digit would have two places in each house. Such a board has two solutions or none.
hint-escape = To avoid that, { $cells } must be { $digits }.
hint-escape-subset = Whichever cell that is, together with { $partners } it uses up { $digits } in { $house }.
hint-escape-locked = The other of the two cells must be { $digit }, since { $house } has no other place for it.
# $other is the rectangle's second digit.
hint-escape-diagonal = In { $lines }, the { $digit } fits only in these corners, so it takes two opposite ones. If those were { $cells }, the other two would both be { $other }, which would allow the swap.
hint-escape-hidden = The row and the column of { $corner } have room for { hint-a-digit } only in these corners. If { $corner } were { $other }, the two corners in line with it would be { $digit }, and the opposite one would be { $other }, which would allow the swap.

## Chains: the opening

hint-empty-rectangle = In { $house }, the { $digit } fits only in one row and one column.
hint-w-wing = Cells { $cells } are both { $digit } or { $other }, and each sees one of the two places for the { $other } in { $house }.
hint-follow-digit = Follow the { $digit } through houses that have two places for it.
hint-follow-cells = Follow cells that have two digits left.
hint-follow-both = Follow cells that have two digits left, and digits that have two places in a house.
hint-follow-cases = Follow each case.
hint-death-blossom = Each choice removes a digit from a set.
hint-about-sets = Each set has one digit more than it has cells, so if it loses one, it must use all the rest.
hint-about-groups = Cells where a box and a line cross can count as one place.

## Chains: one line for each link. An "if" line starts a chain, and a "then" line continues it.

# $places is a list of cells.
hint-if-house-link = If { hint-cells-are-not }, the { $digit } of { $house } is in { $places }.
hint-then-house-link = Then { hint-cells-are-not }, so the { $digit } of { $house } is in { $places }.
hint-if-cell-link = If { $cell } is not { $digit }, it is { $other }.
hint-then-cell-link = Then { $cell } is not { $digit }, so it is { $other }.
# $set is a hint-set, and $lost is a list of digits.
hint-if-set-link = If { $set } has no { $lost }, it has { $places }.
hint-then-set-link = Then { $set } has no { $lost }, so it has { $places }.
hint-direct-case = If { $cell } is { $digit }, that alone rules out { $candidates }.
hint-loop-closes = Then { hint-cells-are-not }, as we supposed, and the loop closes.
# $options are the digits that $cell could hold before the supposition.
hint-forced-digit = Then { $cell } ({ $options }) must be { $digit }.
hint-forced-place = Then the { $digit } of { $house } is not in { $others }, so it is in { $cell }.
hint-no-digit-left = But now { $cell }, which has to be { $options }, has no digit left.
# $places is a list of cells.
hint-no-place-left = But now the { $digit } of { $house }, which has to go in { $places }, has no place left.

## Chains: the closing

hint-chain-returns = That contradicts what we supposed, so there must be { $place }.
# $first and $last are each a hint-digit-in-one-of.
hint-either-end = Either there is { $first }, or there is { $last }.
hint-loop-reverses = Supposing the opposite reverses every step, so one end of each dashed link is true.
hint-cases-agree = One of these cases must be true, and they all rule out the same thing.

## What to look for. Each tip follows hint-look, and "there" means the houses that it named.

tip-hidden-single = One digit has only one place left there.
tip-full-house = Only one cell there is empty.
tip-naked-single = One cell there has only one digit left that fits.
tip-pointing = In that box, the places for one digit all lie in one row or column.
tip-claiming = In that line, the places for one digit all lie in one box.
tip-direct-pointing = In the first box, the places for one digit all lie in one row or column. That leaves the digit one place in the second box.
tip-direct-claiming = In the first line, the places for one digit all lie in one box. That leaves the digit one place in the second line.
tip-direct-hidden-subset = Find { hint-size } digits that fit in only { hint-size } cells there. That leaves another digit just one place.
tip-hidden-subset = Find { hint-size } digits that fit in only { hint-size } cells there.
tip-naked-subset = Find { hint-size } cells there that have only { hint-size } digits between them.
tip-fish = In these lines, one digit fits only where the same { hint-size } lines cross them.
tip-finned-fish = In these lines, one digit fits only where the same { hint-size } lines cross them, apart from a few extra places in one box.
tip-sashimi-fish = In these lines, one digit fits only where the same { hint-size } lines cross them, apart from a few places in one box that stand in for a missing corner.
tip-siamese-fish = In these lines, one digit forms two finned fish at once.
tip-turbot = One digit has two places in each of them, and a place in one rules out a place in the other.
tip-dual-kite = Two kites share the same two cells of a box.
tip-empty-rectangle = In the box, one digit fits only in one row and one column. In the line, it has two places, and one of them lies in that row or column.
tip-xy-wing = A cell there has two digits left, and each of them forces the same third digit into another cell.
tip-xyz-wing = A cell there has three digits left, and two of them each force the third into another cell.
tip-w-wing = One digit has two places there. Each place sees a cell with two digits left: that digit and the same second one.
tip-large-wing = Find { hint-size } cells there that have one digit to spare. Another cell has just two of their digits, and sees all their places for one of the two.
tip-unique-rectangle-1 = Four cells in a rectangle could swap two digits, and only one of them has any other digit left.
tip-unique-rectangle-2 = Four cells in a rectangle could swap two digits, and have just one other digit between them.
tip-unique-rectangle-3 = Four cells in a rectangle could swap two digits, and their other digits form a naked subset with nearby cells.
tip-unique-rectangle-4 = Four cells in a rectangle could swap two digits, and one house has no other place for one of those digits.
tip-unique-rectangle-6 = Four cells in a rectangle could swap two digits, and two lines have no other place for one of those digits.
tip-avoidable-rectangle = Four cells in a rectangle could swap two digits. Some of them are already filled, but not with clues.
tip-unique-loop = Six or more cells, two in each of their houses, could swap two digits.
tip-bug-1 = If every empty cell had two digits left, the puzzle could have two solutions. Only one cell there has more.
tip-bug-2 = If every empty cell had two digits left, the puzzle could have two solutions. The cells with more all have the same extra digit.
tip-bug-3 = If every empty cell had two digits left, the puzzle could have two solutions. The extra digits form a naked subset with nearby cells.
tip-bug-4 = If every empty cell had two digits left, the puzzle could have two solutions. The two cells with more are the only places for some digit in their house.
tip-colour-trap = Wherever a house has exactly two places for one digit, give them opposite colours. Then find a cell that sees both colours.
tip-colour-wrap = Wherever a house has exactly two places for one digit, give them opposite colours. Then find a colour that appears twice in one house.
tip-multi-colouring = Wherever a house has exactly two places for one digit, give them opposite colours. Do this for two separate groups, and find a colour of one that sees a colour of the other.
tip-remote-pair = A chain of cells that all have the same two digits left starts there.
tip-x-chain = From there, follow one digit through houses that have two places for it.
tip-grouped-x-chain = From there, follow one digit through houses that have two places for it. Count the cells where a box and a line cross as one place.
tip-xy-chain = From there, follow cells that have two digits left.
tip-aic = From there, follow cells that have two digits left, and digits that have two places in a house.
tip-grouped-aic = From there, follow cells that have two digits left, and digits that have two places in a house. Count the cells where a box and a line cross as one place.
tip-loop = From there, follow cells that have two digits left, and digits that have two places in a house, until you are back at the start.
tip-sue-de-coq = The cells where these two cross have at least two digits to spare, and other cells in each house use those up.
tip-als-xz = Find two sets of cells that each have one digit to spare, and a digit that only one of the two sets can hold.
tip-als-chain = Find sets of cells that each have one digit to spare, where each set removes a digit from the next.
tip-death-blossom = Each digit of a cell there removes a digit from a set of cells that has only one to spare.
tip-cell-forcing-chain = Try each digit of a cell there, and find what they all rule out.
tip-house-forcing-chain = Try each place for one digit there, and find what they all rule out.
tip-contradiction = Try a digit in a cell there, and follow the consequences until something has no place left.
tip-aligned-exclusion = Try every way to fill two or three cells there.
tip-guess = None of the techniques finds a move, so try a cell there that has few digits left.

## Checking entries and notes

# $other is the cell with the same digit.
coach-check-clash =
    The { $digit } in { $cell } is wrong: it clashes with the { $digit } in { $other }, in the same { $kind ->
        [row] row
        [column] column
       *[box] box
    }.
coach-check-wrong = The { $digit } in { $cell } breaks no rule yet, but it cannot be right.
coach-check-note-mistakes =
    { $count ->
        [one] The notes in { $cells } are missing the digit that belongs there.
       *[other] The notes in { $cells } are each missing the digit that belongs there.
    }
# $places lists cells, or whole rows and columns. $count is the number of cells.
coach-check-unchecked =
    { $count ->
        [one] 1 cell was too hard to read, so it was not checked: { $places }.
       *[other] { $count } cells were too hard to read, so they were not checked: { $places }.
    }
coach-check-nothing-else = Nothing else is wrong.
coach-check-how-to-confirm = To confirm a cell, enter what the image shows, or use a sharper image.
coach-check-unread-notes = The notes in { $cells } were too hard to read.
coach-check-finished = The board is finished, and it is right.
# $count is the number of empty cells.
coach-check-no-entries = No mistakes: every digit on the board is a clue. { coach-cells-left }
coach-check-no-mistakes = No mistakes so far. { coach-cells-left }
coach-check-correct-notes = The notes in { $cell } still include the digit that belongs there.
coach-check-correct-entry = The { $digit } in { $cell } is right.
coach-check-empty = Cell { $cell } is empty, so there is nothing to check.
coach-check-clue = The { $digit } in { $cell } is a clue.

## Candidates

coach-no-digit = No digit fits in { $cell }.
coach-no-place = There is no place for { hint-a-digit } in { $house }.
coach-map-all-placed = Every { $digit } is placed.
coach-map-places =
    { $count ->
        [one] The { $digit } can go in 1 cell.
       *[other] The { $digit } can go in { $count } cells.
    }
# Labels in a table of cells. coach-labels joins two of them.
coach-label-no-digit = contradiction: no digit fits
coach-label-naked-single = naked single
coach-label-hidden-single = hidden single: the only { $digit } in { $house }
coach-labels = { $head }; { $next }
# $text is coach-no-digit or coach-no-place.
coach-report-contradiction = Contradiction: { $text }
# All four arguments are counts.
coach-report-totals =
    { $candidates ->
        [one] 1 candidate
       *[other] { $candidates } candidates
    } in { $cells ->
        [one] 1 empty cell
       *[other] { $cells } empty cells
    }, with { $hidden ->
        [one] 1 hidden single
       *[other] { $hidden } hidden singles
    } and { $naked ->
        [one] 1 naked single
       *[other] { $naked } naked singles
    }.

## The names of techniques, as they appear in the middle of a sentence

technique-hidden-single-box = hidden single in a box
technique-full-house = full house
technique-hidden-single-line = hidden single in a line
technique-direct-pointing = direct pointing
technique-direct-claiming = direct claiming
technique-direct-hidden-pair = direct hidden pair
technique-naked-single = naked single
technique-direct-hidden-triple = direct hidden triple
technique-pointing = pointing
technique-claiming = claiming
technique-naked-pair = naked pair
technique-x-wing = X-Wing
technique-hidden-pair = hidden pair
technique-naked-triple = naked triple
technique-swordfish = Swordfish
technique-hidden-triple = hidden triple
technique-skyscraper = Skyscraper
technique-two-string-kite = 2-String Kite
technique-turbot-fish = Turbot Fish
technique-xy-wing = XY-Wing
technique-xyz-wing = XYZ-Wing
technique-unique-rectangle-1 = Unique Rectangle type 1
technique-bug-1 = BUG+1
technique-remote-pair = Remote Pair
technique-w-wing = W-Wing
technique-empty-rectangle = Empty Rectangle
technique-dual-two-string-kite = dual 2-String Kite
technique-dual-empty-rectangle = dual Empty Rectangle
technique-unique-rectangle-2 = Unique Rectangle type 2
technique-unique-rectangle-4 = Unique Rectangle type 4
technique-finned-x-wing = finned X-Wing
technique-sashimi-x-wing = sashimi X-Wing
technique-unique-rectangle-3 = Unique Rectangle type 3
technique-unique-rectangle-5 = Unique Rectangle type 5
technique-unique-rectangle-6 = Unique Rectangle type 6
technique-hidden-rectangle = Hidden Rectangle
technique-avoidable-rectangle-1 = Avoidable Rectangle type 1
technique-avoidable-rectangle-2 = Avoidable Rectangle type 2
technique-naked-quad = naked quad
technique-jellyfish = Jellyfish
technique-hidden-quad = hidden quad
technique-unique-loop = Unique Loop
technique-colour-trap = colour trap
technique-colour-wrap = colour wrap
technique-finned-swordfish = finned Swordfish
technique-sashimi-swordfish = sashimi Swordfish
technique-bug-2 = BUG type 2
technique-bug-4 = BUG type 4
technique-bug-3 = BUG type 3
technique-x-chain = X-Chain
technique-xy-chain = XY-Chain
technique-wxyz-wing = WXYZ-Wing
technique-multi-colour-trap = multi-colour trap
technique-multi-colour-wrap = multi-colour wrap
technique-grouped-x-chain = grouped X-Chain
technique-finned-jellyfish = finned Jellyfish
technique-sashimi-jellyfish = sashimi Jellyfish
technique-siamese-fish = Siamese fish
technique-sue-de-coq = Sue de Coq
technique-vwxyz-wing = VWXYZ-Wing
technique-continuous-loop = continuous loop
technique-aic = alternating inference chain
technique-grouped-loop = grouped loop
technique-grouped-aic = grouped inference chain
technique-uvwxyz-wing = UVWXYZ-Wing
technique-tuvwxyz-wing = TUVWXYZ-Wing
technique-als-xz = ALS-XZ
technique-als-xy-wing = ALS-XY-Wing
technique-death-blossom = Death Blossom
technique-als-chain = ALS chain
technique-cell-forcing-chain = cell forcing chain
technique-house-forcing-chain = house forcing chain
technique-contradiction = contradiction
technique-guess = guess
technique-aligned-exclusion = aligned exclusion
