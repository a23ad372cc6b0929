if exists('b:current_syntax')
  finish
endif

syntax case match

syntax match epdOperation /\%(^\|;\)\@1<=\s*\zs\a\w*/
syntax match epdPosition /^\s*\S\+\/\S\+\s\+[wb]\%(\s\+[-KQkqa-l0-9]\+\)\{,4}\ze\%([ \t;]\|$\)/ nextgroup=epdFirst skipwhite
syntax match epdFirst /\a\w*/ contained
syntax match epdString /"[^"]*"/
syntax match epdComment /^\s*\%(#\|\/\/\).*/ contains=@Spell

highlight default link epdPosition Constant
highlight default link epdOperation Keyword
highlight default link epdFirst Keyword
highlight default link epdString String
highlight default link epdComment Comment

let b:current_syntax = 'epd'
