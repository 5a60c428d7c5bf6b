package dev.sightline.io.unity.reading;

import dev.sightline.io.unity.symbolic.Words;

/**
 * The everyday words by which code says what a test is for. They decide only whether a simple test is about sight, and
 * which of several tests is. No value of a rule comes from a name.
 */
final class Vocabulary {
    static final Words SIGHT = new Words(
            "sees?|seen|seeing|saw|sight(ed)?|insight|eyesight|vision|visible|visibility|view|fov|fo v|los|cone|eyes?|spot|spotted|spots"
                    + "|detect\\w*|perce(ption|ive)\\w*|observ\\w+|watch(er|ing)?|notic\\w+|cctv|surveillance|scan\\w*|look radius|look range|aware\\w*");
    static final Words ATTACK = new Words(
            "attack\\w*|atk|shoot\\w*|shot|fire|firing|melee|catch|caught|capture|kill|damage|grab|strike|bite|punch|stop|stopping|retreat|flee|arriv\\w+|lose|lost");
    static final Words HEARING = new Words("hear\\w*|sound|noise|audio|listen\\w*");
    static final Words PURSUIT = new Words("chase|chasing|pursu\\w+|ag+ro|alert|hunt\\w*");
    static final Words ENEMY = new Words(
            "enemy|enemies|guards?|sentry|sentinel|monster|zombie|ghost|turret|drone|robot|npc|ai|security|patrol\\w*|soldier|police|cop");
    static final Words OTHER_PURPOSE = new Words(
            "bomb|explo\\w+|grenade|bullet|projectile|missile|doors?|pickup|pick up|collect\\w*|coin|interact\\w*|item|damage\\w*|hack\\w*"
                    + "|dialog\\w*|tutorial|ui|hud|checkpoint|goal|exit|finish|hid(e|ing)\\w*|safe|sound|noise|hear\\w*|audio|ground|occlu\\w+|transparen\\w+|takedown|health\\w*|heal\\w*|med ?kit|ammo|keys?|power ?up|loot|ally|friend\\w*|companion|voice|music|cutscene|subtitle\\w*");
    static final Words MEMORY = new Words(
            "memory|remember\\w*|forget\\w*|lose|lost|losing|linger\\w*|attention|give up|known|last seen|since|chase|search\\w*|alert\\w*|ag+ro|interest|timeout");
    static final Words METER = new Words("suspici\\w+|alert\\w*|meter|gauge|aggression|exposure|found|grace|react\\w*");
    /** Of the words for sight, those that a door or a pick-up uses as well. */
    static final Words ANY_SENSING = new Words("detect\\w*|scan\\w*|view|spot|notic\\w+");

    static final Words ALARM = new Words("alarm\\w*|alert\\w*|caught|intruder|camera|cam");
    static final Words ROUTE = new Words("patrol\\w*|way ?points?|route");
    static final Words COVER = new Words("block\\w*|cover|hid(e|den|ing)");
    static final Words PAUSE = new Words("wait\\w*|pause|idle|dwell|rest|stop time|stay");
    static final Words NOT_PATROL = new Words(
            "chase|chasing|run|running|sprint|alert\\w*|attack\\w*|search\\w*|investigat\\w+|suspici\\w+|stun\\w*|pursu\\w+|shoot\\w*");
    static final Words LEAST = new Words("min|minimum|blind");

    static final Words EARS = new Words("hear|hears|heard|hearing|ears?|earshot|listen|listening|audible|auditory");
    static final Words NOISE = new Words(
            "hear|hears|heard|hearing|ears?|earshot|listen|listening|audible|auditory|noises?|noisy|sounds?|loudness|foot ?steps?");
    static final Words WALKING = new Words("walk\\w*|foot ?steps?|steps?|move|moving|movement");
    static final Words RUNNING = new Words("run|runs|running|sprint\\w*");
    static final Words NOT_WALKING = new Words("run|running|sprint\\w*|crouch\\w*|sneak\\w*|crawl\\w*|prone|idle");
    static final Words ONE_OFF = new Words(
            "shoot\\w*|shots?|gun\\w*|fire|weapon|attack\\w*|throw\\w*|knock\\w*|whistle|scream|shout|jump\\w*|land\\w*|distract\\w*|decoy|explo\\w+");
    static final Words CALL = new Words(
            "alert\\w*|alarm\\w*|call\\w*|help|warn\\w*|notify|inform|back ?up|reinforce\\w*|shout|scream|broadcast|ag+r\\w+|investigat\\w+|last (seen|known)|spotted");
    static final Words NO_CALL =
            new Words("damage\\w*|heal|healing|force|explo\\w+|buff\\w*|avoid\\w*|separat\\w+|flock\\w*|push\\w*");
    static final Words QUARRY = new Words("players?|target|chase|chasing|pursu\\w+|seen|intruder");
    static final Words COLLEAGUES =
            new Words("enemy|enemies|guards?|ally|allies|allied|friends?|zombies?|npcs?|squad|soldiers?");
    static final Words HARM = new Words("damaged?|hurt|hit|die|dies|died|death|dead|killed");

    private Vocabulary() {}
}
