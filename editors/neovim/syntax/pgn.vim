if exists('b:current_syntax')
  finish
endif

syntax case match

syntax match pgnMove /\<\%([O0]-[O0]\%(-[O0]\)\=\|[KQRBN]\=[a-l]\=\d\{,2}x\=[a-l]\d\{1,2}\%(=\=[QRBN]\)\=\)\>[+#]\=/
syntax match pgnNumber /\<\d\+\.\+/
syntax match pgnResult /\<\%(1-0\|0-1\|1\/2-1\/2\)\>\|\*/
syntax match pgnAnnotation /\$\d\+\|[!?]\+/
syntax match pgnTag /\[\s*\zs\w\+/
syntax match pgnString /"\%([^"\\]\|\\.\)*"/
syntax match pgnComment /^%.*\|;.*/ contains=@Spell
syntax region pgnComment start=/{/ end=/}/ contains=@Spell
syntax sync minlines=100

highlight default link pgnMove Identifier
highlight default link pgnNumber Number
highlight default link pgnResult Keyword
highlight default link pgnAnnotation Special
highlight default link pgnTag Type
highlight default link pgnString String
highlight default link pgnComment Comment

let b:current_syntax = 'pgn'
