use super::*;

const UNICODE: [Encoding; 4] =
    [Encoding::Utf8, Encoding::Utf8WithBom, Encoding::Utf16Le, Encoding::Utf16Be];

fn in_pieces(bytes: &[u8], size: usize) -> Result<String, NotText> {
    let mut decoder = Decoder::default();
    let pieces = bytes.chunks(size).map(|piece| (piece, false)).chain([(&[][..], true)]);
    pieces.map(|(piece, last)| decoder.decode(piece, last)).collect()
}

#[test]
fn each_encoding_is_known_by_its_bytes() {
    for (bytes, encoding) in [
        (&b"\xc3\xa9\r\n"[..], Encoding::Utf8),
        (b"\xef\xbb\xbf\xc3\xa9\r\n", Encoding::Utf8WithBom),
        (b"\xff\xfe\xe9\0\r\0\n\0", Encoding::Utf16Le),
        (b"\xfe\xff\0\xe9\0\r\0\n", Encoding::Utf16Be),
        (b"\xe9\r\n", Encoding::Windows1252),
    ] {
        assert_eq!(decode(bytes.into()), Ok(("é\r\n".into(), encoding)));
        assert_eq!(encoding.encode("é\r\n").unwrap(), bytes);
    }
}

#[test]
fn every_byte_of_windows_1252_comes_back() {
    let bytes: Vec<u8> = (1..=255).collect();
    let (text, encoding) = decode(bytes.clone()).unwrap();
    assert_eq!(encoding.encode(&text).unwrap(), bytes);
    assert!(encoding.encode("♘").is_err());
}

#[test]
fn a_second_byte_order_mark_is_text() {
    for encoding in &UNICODE[1..] {
        let bytes = encoding.encode("\u{feff}😀").unwrap();
        assert_eq!(decode(bytes), Ok(("\u{feff}😀".into(), *encoding)));
    }
}

#[test]
fn what_is_not_text_is_refused_with_the_cause() {
    for (bytes, cause) in [
        (&b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"[..], NotText::Binary),
        (b"\0", NotText::Binary),
        (b"a\x001\0:\0", NotText::Utf16WithoutBom),
        (b"\0a\x001\0:", NotText::Utf16WithoutBom),
        (b"\xff\xfe\0\0a\0\0\0", NotText::Utf32),
        (b"\xff\xfea\0b", NotText::Damaged(Encoding::Utf16Le)),
        (b"\xfe\xff\xd8\0\0a", NotText::Damaged(Encoding::Utf16Be)),
        (b"\xef\xbb\xbf\xe9", NotText::Damaged(Encoding::Utf8WithBom)),
    ] {
        assert_eq!(decode(bytes.into()), Err(cause));
        assert_eq!(in_pieces(bytes, 1), Err(cause));
    }
}

#[test]
fn a_stream_may_be_cut_anywhere() {
    let wide = UNICODE.map(|encoding| (encoding, "aé♘😀\r\n".repeat(SNIFFED / 8)));
    let late_accent = (Encoding::Windows1252, "a".repeat(SNIFFED + 9) + "é ü");
    for (encoding, text) in wide.into_iter().chain([late_accent]) {
        for size in [1, 2, 3, 5, 7, 1 << 20] {
            let found = in_pieces(&encoding.encode(&text).unwrap(), size);
            assert!(found.as_ref() == Ok(&text), "{encoding:?} in pieces of {size}");
        }
    }
}
