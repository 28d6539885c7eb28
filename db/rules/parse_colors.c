/* The statement `colors`, which gives each value a colour in pictures. */
#include <stdlib.h>
#include <strings.h>

#include "db/rules/statements.h"

/* SVG's colour names, divided as is_dark() would divide them. */
static const char dark_names[] =
    "black blue blueviolet brown chocolate crimson darkblue darkcyan darkgreen darkmagenta "
    "darkolivegreen darkorchid darkred darkslateblue darkslategray darkslategrey darkviolet "
    "deeppink dimgray dimgrey dodgerblue firebrick forestgreen fuchsia green indianred indigo "
    "magenta maroon mediumblue mediumslateblue mediumvioletred midnightblue navy olive olivedrab "
    "orangered purple red royalblue saddlebrown seagreen sienna slateblue slategray slategrey "
    "steelblue teal ";
static const char light_names[] =
    "aliceblue antiquewhite aqua aquamarine azure beige bisque blanchedalmond burlywood cadetblue "
    "chartreuse coral cornflowerblue cornsilk cyan darkgoldenrod darkgray darkgrey darkkhaki "
    "darkorange darksalmon darkseagreen darkturquoise deepskyblue floralwhite gainsboro "
    "ghostwhite gold goldenrod gray greenyellow grey honeydew hotpink ivory khaki lavender "
    "lavenderblush lawngreen lemonchiffon lightblue lightcoral lightcyan lightgoldenrodyellow "
    "lightgray lightgreen lightgrey lightpink lightsalmon lightseagreen lightskyblue "
    "lightslategray lightslategrey lightsteelblue lightyellow lime limegreen linen "
    "mediumaquamarine mediumorchid mediumpurple mediumseagreen mediumspringgreen mediumturquoise "
    "mintcream mistyrose moccasin navajowhite oldlace orange orchid palegoldenrod palegreen "
    "paleturquoise palevioletred papayawhip peachpuff peru pink plum powderblue rosybrown salmon "
    "sandybrown seashell silver skyblue snow springgreen tan thistle tomato turquoise violet "
    "wheat white whitesmoke yellow yellowgreen ";

static bool is_among(const char *name, const char *names) {
    for (tt_span rest = tt_trimmed(tt_span_of(names)); rest.start < rest.end;) {
        tt_span word = tt_take_word(&rest);
        if (tt_span_size(word) == strlen(name) && strncasecmp(word.start, name, strlen(name)) == 0)
            return true;
    }
    return false;
}

static bool is_hexadecimal(const char *color) {
    return *color == '#' && strlen(color) == strlen("#rrggbb") &&
           strspn(color + 1, "0123456789abcdefABCDEF") == strlen("rrggbb");
}

/* The eye weighs red, green and blue as about 30, 59 and 11 in 100. */
static bool is_dark(const char *hexadecimal) {
    long rgb = strtol(hexadecimal + 1, NULL, 16);
    return 299 * (rgb >> 16) + 587 * (rgb >> 8 & 255) + 114 * (rgb & 255) < 1000L * 128;
}

bool tt_parse_colors(tt_parser *parser) {
    tt_rules *rules = parser->rules;
    if (!tt_expect_board_and_values(parser))
        return false;
    if (parser->end - parser->next != rules->value_count)
        return tt_mistake(parser, parser->next - 1, "found %s, expected %d: one for each value%s",
                          tt_counted((uint64_t)(parser->end - parser->next), "colour").text,
                          rules->value_count,
                          parser->end[-1].comment.text.start
                              ? "; a # starts a comment, so write \"#rrggbb\" in quotes"
                              : "");
    for (int value = 0; tt_has_word(parser); value++, parser->next++) {
        const char *color = rules->colors[value] = parser->next->text;
        if (is_hexadecimal(color) ? is_dark(color) : is_among(color, dark_names))
            rules->dark_values |= 1U << value;
        else if (!is_hexadecimal(color) && !is_among(color, light_names))
            return tt_unexpected(parser, parser->next,
                                 "an SVG colour name such as gold, or \"#rrggbb\"");
    }
    return true;
}
