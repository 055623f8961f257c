// Selects the judge's protocol, which says how a checker, an interactor or a validator is called
// and how it reports. The default is testlib's. Defining ARBITRO_PROTOCOL_CMS or
// ARBITRO_PROTOCOL_KATTIS before the first include selects another. Only those two macros are part
// of the public interface.
#pragma once

#if defined(ARBITRO_PROTOCOL_CMS) && defined(ARBITRO_PROTOCOL_KATTIS)
#error "define only one of ARBITRO_PROTOCOL_CMS and ARBITRO_PROTOCOL_KATTIS"
#endif

namespace arbitro::detail {

enum class JudgeProtocol { testlib, cms, kattis };

#ifdef ARBITRO_PROTOCOL_CMS
inline constexpr JudgeProtocol judge_protocol = JudgeProtocol::cms;
#elif defined(ARBITRO_PROTOCOL_KATTIS)
inline constexpr JudgeProtocol judge_protocol = JudgeProtocol::kattis;
#else
inline constexpr JudgeProtocol judge_protocol = JudgeProtocol::testlib;
#endif

inline constexpr int kattis_accepted = 42;
inline constexpr int kattis_rejected = 43;

}  // namespace arbitro::detail
