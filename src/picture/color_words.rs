//! The colour that a name stands for, so that "red" is never drawn blue.

use alloc::vec::Vec;

use color::Srgb;

use super::rgb::Rgb;

/// Everyday colours with their words and emoji. The English word comes first.
#[rustfmt::skip]
const WORDS: [(u32, &str); 13] = [
    (0xd62a2a, "red rot rouge rojo rosso vermelho rood czerwony красный червоний κόκκινο kırmızı أحمر אדום लाल 红 紅 赤 빨강 🟥 🔴 ❤"),
    (0x2ba879, "green grün gruen vert verde groen zielony зелёный зеленый зелений πράσινο yeşil أخضر ירוק हरा 绿 綠 緑 초록 🟩 🟢 💚"),
    (0x2478cc, "blue blau bleu azul blu blauw niebieski синий синій μπλε mavi أزرق כחול नीला 蓝 藍 青 파랑 🟦 🔵 💙"),
    (0xf5e24f, "yellow gelb jaune amarillo giallo amarelo geel żółty жёлтый желтый жовтий κίτρινο sarı أصفر צהוב पीला 黄 黃 노랑 🟨 🟡 💛"),
    (0xf29a1f, "orange naranja arancione laranja oranje pomarańczowy оранжевый turuncu 橙 オレンジ 주황 🟧 🟠 🧡"),
    (0x7a3b9c, "purple violet lila violett morado violeta viola roxo paars fioletowy фиолетовый mor 紫 보라 🟪 🟣 💜"),
    (0x7fd4ee, "cyan türkis cian ciano голубой 水色 🩵"),
    (0xd94fb8, "magenta пурпурный"),
    (0xf2e9dc, "white weiß weiss blanc blanco bianco branco wit biały белый білий beyaz 白 하양 ⬜ ⚪ 🤍"),
    (0x26262b, "black schwarz noir negro nero preto zwart czarny чёрный черный чорний siyah 黑 黒 검정 ⬛ ⚫ 🖤"),
    (0xf4a6c6, "pink rosa rose roze różowy розовый pembe 粉 粉红 ピンク 분홍 🩷"),
    (0x855232, "brown braun marron marrón marrone marrom bruin brązowy коричневый 棕 茶 갈색 🟫 🟤 🤎"),
    (0x94989e, "gray grey grau gris grigio cinza grijs szary серый gri 灰 회색 🩶"),
];

/// The initials of the first entries of [`WORDS`], with the printers' K for black.
const INITIALS: &str = "rgbyopcmwk";

/// The colour that each of a board's names stands for, if any.
pub fn meanings(names: &[&str]) -> Vec<Option<Rgb>> {
    // B is blue among R, G and Y, but only a letter among A, C and D.
    let initials: Option<Vec<Rgb>> = names.iter().map(|name| initial(name)).collect();
    match initials {
        Some(colors) => colors.into_iter().map(Some).collect(),
        None => names.iter().map(|name| word(name)).collect(),
    }
}

fn initial(name: &str) -> Option<Rgb> {
    let letter = name.parse::<char>().ok()?.to_ascii_lowercase();
    INITIALS.find(letter).map(|at| Rgb::hex(WORDS[at].0))
}

fn word(name: &str) -> Option<Rgb> {
    let name = name.to_lowercase().replace([' ', '_', '-', '\u{fe0f}'], "");
    let is_listed = |word: &str| word == name || Some(word) == name.strip_suffix('色');
    if let Some((color, _)) = WORDS.iter().find(|(_, all)| all.split(' ').any(is_listed)) {
        return Some(Rgb::hex(*color));
    }
    let css = color::parse_color(&name).ok()?.to_alpha_color::<Srgb>();
    Some(css.discard_alpha().into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn red_is_red_in_any_spelling() {
        for color in meanings(&["RED", "Красный", "红色", "🟥", "❤️", "#e01010", "Dark Red"])
        {
            let Rgb([red, green, blue]) = color.unwrap();
            assert!(red / 2 > green.max(blue), "{color:?}");
        }
    }

    #[test]
    fn letters_are_initials_only_if_all_of_them_can_be() {
        assert_eq!(
            meanings(&["B", "R", "k"]),
            meanings(&["blue", "red", "black"])
        );
        assert_eq!(meanings(&["a", "b", "123"]), [None; 3]);
    }
}
